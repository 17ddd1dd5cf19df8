#pragma once

#include "language/language.hpp"

namespace judge::language {

const Language& haskell_language();

}  // namespace judge::language
