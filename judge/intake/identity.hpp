#pragma once

#include <string>

namespace judge::intake {

enum class Source { plain, moodle, canvas };

// Whose a hand-in is, as far as its name tells. It may be a team's.
struct Identity {
  std::string id;  // unique within the class
  std::string name;
  Source source = Source::plain;
  bool marked_late = false;
  std::string moodle_folder;  // where Moodle looks for this student's feedback
};

}  // namespace judge::intake
