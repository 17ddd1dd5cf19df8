#include <algorithm>

#include "base/strings.hpp"
#include "language/haskell/haskell.hpp"
#include "language/language.hpp"
#include "language/native/native.hpp"
#include "language/python/python.hpp"

namespace judge::language {

const std::vector<const Language*>& all_languages() {
  static const std::vector<const Language*> languages{&c_language(), &cpp_language(),
                                                      &python_language(), &haskell_language()};
  return languages;
}

const Language* language_by_id(std::string_view id) {
  for (const Language* language : all_languages()) {
    if (language->description().id == id) {
      return language;
    }
  }
  return nullptr;
}

const Language* language_of_file(std::string_view path) {
  const std::string name = ascii_lower(path);
  for (const Language* language : all_languages()) {
    if (std::ranges::any_of(language->description().extensions,
                            [&](const std::string& end) { return name.ends_with(end); })) {
      return language;
    }
  }
  return nullptr;
}

}  // namespace judge::language
