#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::language {

// A submitted source file, and its name in the sandbox.
struct FileName {
  std::string submitted;
  std::string staged;
};

// A tool's words, with each path of a staged file replaced by the name that the student knows. A
// bare file name is taken for the first file that has it.
std::string in_submitted_names(std::string_view text, const std::vector<FileName>& names);

std::vector<std::string> submitted_names(const std::vector<FileName>& names);

}  // namespace judge::language
