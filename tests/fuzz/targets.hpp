// One target for each parser of ours. A target takes any bytes, and throws if the parser breaks a
// promise. Its stored inputs lie in tests/data/fuzz/NAME.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace judge::fuzz {

using Targets = std::map<std::string, void (*)(std::string_view bytes)>;

Targets submission_targets();  // students' sources, and what their builds and runs print
Targets problem_targets();     // teachers' YAML
Targets class_targets();       // downloads, rosters and policies

inline Targets all_targets() {
  Targets all = submission_targets();
  all.merge(problem_targets());
  all.merge(class_targets());
  return all;
}

inline void promise(bool kept, const char* what) {
  if (!kept) {
    throw std::logic_error(std::string("broken promise: ") + what);
  }
}

// For a parser of two texts: what stands before the first '~', and what after.
inline std::pair<std::string_view, std::string_view> halves(std::string_view bytes) {
  const std::size_t at = bytes.find('~');
  return {bytes.substr(0, at), at == std::string_view::npos ? "" : bytes.substr(at + 1)};
}

}  // namespace judge::fuzz
