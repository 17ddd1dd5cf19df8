#pragma once

#include <string_view>

namespace judge::language {

// The text of a file below runtime/, such as "python/judge_check.py".
std::string_view embedded_file(std::string_view path);

}  // namespace judge::language
