#pragma once

#include "language/language.hpp"

namespace judge::language {

const Language& c_language();
const Language& cpp_language();

}  // namespace judge::language
