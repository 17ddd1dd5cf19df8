// C++ source that is made from signatures alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/value.hpp"

namespace judge::language {

// Followed by a function's name, this is the file that GCC blames for the call of that function.
inline constexpr std::string_view cpp_call_site = "judge-call-of-";

// What runtime/cpp/judge_runtime.hpp expects after the student's code.
std::string cpp_dispatch_table(const std::vector<Signature>& functions);

// The declaration that the task asks for.
std::string cpp_signature(const Signature& function);

}  // namespace judge::language
