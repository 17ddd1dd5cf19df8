#pragma once

#include <memory>

#include "language/language.hpp"

namespace judge::language {

inline constexpr const char* haskell_executable = "judge-program";

// A program compiles or fails as a whole. For functions, each rejected definition is removed and
// the rest is compiled again.
std::unique_ptr<Build> start_haskell_build(BuildInput input);

}  // namespace judge::language
