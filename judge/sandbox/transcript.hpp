#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace judge::sandbox {

// The start and the end of a conversation, in bounded memory.
class Transcript {
 public:
  // `speaker` must outlive the transcript.
  void add(std::string_view speaker, std::string_view bytes);
  std::string text() const;

 private:
  struct Line {
    std::string_view speaker;
    std::string text;
    bool is_whole = false;
  };

  std::deque<Line> lines_;
  std::size_t left_out_ = 0;
};

}  // namespace judge::sandbox
