#pragma once

#include <memory>

#include "language/language.hpp"

namespace judge::language {

std::unique_ptr<Language> make_c_language(Description description);
std::unique_ptr<Language> make_cpp_language(Description description);

}  // namespace judge::language
