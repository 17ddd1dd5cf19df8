#pragma once

#include "language/language.hpp"

namespace judge::language {

const Language& python_language();

}  // namespace judge::language
