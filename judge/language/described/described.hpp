#pragma once

#include <memory>

#include "language/described/layout.hpp"

namespace judge::language {

// A language for programs that runs the recipe's commands.
std::unique_ptr<Language> make_described_language(Recipe recipe, LayOut lay_out);

}  // namespace judge::language
