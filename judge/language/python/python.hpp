#pragma once

#include <memory>

#include "language/language.hpp"

namespace judge::language {

std::unique_ptr<Language> make_python_language(Description description);

}  // namespace judge::language
