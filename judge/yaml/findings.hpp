#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::yaml {

// Collects the mistakes of one or more files, so that their author sees all of them at once.
class Findings {
 public:
  // Messages are made printable, so they may quote the file.
  void error(Place place, std::string_view message, std::string_view cure);
  void warning(Place place, std::string_view message, std::string_view cure);

  std::size_t error_count() const { return errors_.total; }
  std::vector<Diagnostic> warnings() const { return warnings_.sorted("warning"); }
  // Throws InputError if there is any error.
  void throw_if_errors() const;

 private:
  // Keeps the first few and counts the rest.
  struct Pile {
    std::vector<Diagnostic> kept;
    std::size_t total = 0;

    void add(std::size_t most, Place place, std::string_view message, std::string_view cure);
    std::vector<Diagnostic> sorted(const std::string& noun) const;
  };

  Pile errors_;
  Pile warnings_;
};

}  // namespace judge::yaml
