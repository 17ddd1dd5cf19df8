#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"
#include "language/described/recipe.hpp"

namespace judge::language {

// Those of runtime/languages.yaml.
std::vector<Recipe> built_in_recipes();

// Applies a teacher's languages.yaml: a known id changes the keys that it states, and another adds
// a language. Throws InputError.
void apply_recipe_file(const std::string& path, const Blob& content, std::vector<Recipe>& recipes);

}  // namespace judge::language
