#include "base/workflow.hpp"

#include <cstdlib>

#include "base/strings.hpp"

namespace judge {

std::string without_workflow_commands(std::string_view text) {
  std::string safe;
  bool line_is_blank = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (line_is_blank && text.substr(i).starts_with("::")) {
      safe += "\\x3A";
    } else {
      safe += c;
    }
    // The runner skips every kind of Unicode space, so any byte outside ASCII may be part of one.
    line_is_blank = c == '\n' || c == '\r' ||
                    (line_is_blank && (is_space(c) || static_cast<unsigned char>(c) >= 0x80));
  }
  return replace_all(safe, "##[", "##\\x5B");
}

std::string safe_for_job_log(std::string_view text) {
  return std::getenv("GITHUB_ACTIONS") != nullptr ? without_workflow_commands(text)
                                                  : std::string(text);
}

}  // namespace judge
