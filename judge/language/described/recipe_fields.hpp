// The kinds of value in a languages.yaml. An absent field leaves its target as it is.
#pragma once

#include <string>

#include "language/described/recipe.hpp"
#include "yaml/field.hpp"

namespace judge::language {

// A list, or a string that is split at white space.
void read_recipe_words(const yaml::Field& field, Words& words);
// The same, with none but these placeholders.
void read_recipe_command(const yaml::Field& field, const Words& placeholders, Words& words);
void read_recipe_environment(const yaml::Field& field, const Words& placeholders, Words& settings);
// Texts by name.
void read_recipe_files(const yaml::Field& field, Files& files);
void read_recipe_patterns(const yaml::Field& field, Words& patterns);
void read_recipe_crashes(const yaml::Field& field, std::vector<CrashRule>& rules);

// Absolute. It may be written from "~", or from the folder of the field's file.
std::string host_path_in(const yaml::Field& field, const std::string& written);

}  // namespace judge::language
