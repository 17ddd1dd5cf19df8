#include "language/described/recipe_fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "language/described/placeholders.hpp"
#include "language/toolchain.hpp"

namespace judge::language {
namespace {

void check_placeholders(const yaml::Field& field, const std::string& text, const Words& known) {
  for (const Placeholder& found : placeholders_in(text)) {
    if (std::ranges::count(known, found.name) == 0) {
      field.error(fmt::format("'{}' has no placeholder {{{}}}", field.key(), found.name),
                  yaml::suggest(found.name, known));
    }
  }
}

void check_pattern(const yaml::Field& field, const std::string& pattern) {
  check_placeholders(field, pattern, {"file", "line", "message"});
  if (trim(pattern).empty()) {
    field.error("an empty pattern matches everything", "Write some of the tool's words.");
  }
}

}  // namespace

void read_recipe_words(const yaml::Field& field, Words& words) {
  if (!field) {
    return;
  }
  words.clear();
  if (field.is_list()) {
    for (const yaml::Field& item : field.items()) {
      words.push_back(item.word().value_or("?"));
    }
    return;
  }
  if (!field.is_scalar()) {
    field.mismatch("words or a list of them",
                   "Put them in quotes if they start with {. None is [].");
    return;
  }
  std::string text = field.node().text;
  if (text.find_first_of("\"'") != std::string::npos) {
    field.error("no shell reads this, so quotes would reach the program",
                "Write a list, with one item for each word.");
  }
  std::ranges::replace_if(text, is_space, ' ');
  for (const std::string_view word : split(text, ' ')) {
    words.emplace_back(word);
  }
  std::erase(words, "");
}

void read_recipe_command(const yaml::Field& field, const Words& placeholders, Words& words) {
  read_recipe_words(field, words);
  for (const std::string& word : field ? words : Words()) {
    check_placeholders(field, word, placeholders);
    if (field.is_scalar() && (word == "&&" || word == "|" || word == "<" || word == ">")) {
      field.error(fmt::format("no shell reads this, so '{}' would reach the program", word),
                  "Write [/bin/sh, -c, SCRIPT, ...], with the placeholders after the script.");
    }
  }
}

void read_recipe_environment(const yaml::Field& field, const Words& placeholders, Words& settings) {
  read_recipe_command(field, placeholders, settings);
  if (std::ranges::any_of(settings, [](const std::string& one) { return !contains(one, "="); })) {
    field.error("a setting has no '='", "Write [NAME=value, OTHER=value].");
  }
}

void read_recipe_files(const yaml::Field& field, Files& files) {
  if (field) {
    files.clear();
  }
  for (const yaml::Field& file : field.entries()) {
    if (!stays_inside(file.key())) {
      file.error("this name leaves its folder", "Use a relative name without '..'.");
    }
    files[std::string(file.key())] = file.text().value_or("");
  }
}

void read_recipe_patterns(const yaml::Field& field, Words& patterns) {
  patterns.resize(field ? 0 : patterns.size());
  for (const yaml::Field& item : field.one_or_more()) {
    patterns.push_back(item.text().value_or("?"));
    check_pattern(item, patterns.back());
  }
}

void read_recipe_crashes(const yaml::Field& field, std::vector<CrashRule>& rules) {
  rules.resize(field ? 0 : rules.size());
  for (const yaml::Field& entry : field.entries()) {
    rules.push_back({std::string(entry.key()), entry.word().value_or("")});
    check_pattern(entry, rules.back().pattern);
    check_placeholders(entry, rules.back().message, {"message"});
  }
}

std::string host_path_in(const yaml::Field& field, const std::string& written) {
  const Path path = written == "~" || written.starts_with("~/")
                        ? Path(home_folder().string() + written.substr(1))
                        : Path(field.place().file).parent_path() / written;
  return std::filesystem::absolute(path).lexically_normal();
}

}  // namespace judge::language
