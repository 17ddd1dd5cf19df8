#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "language/described/described.hpp"
#include "language/described/recipe_file.hpp"
#include "language/haskell/haskell.hpp"
#include "language/java/java_layout.hpp"
#include "language/language.hpp"
#include "language/native/native.hpp"
#include "language/python/python.hpp"
#include "language/settings.hpp"

namespace judge::language {
namespace {

std::unique_ptr<Language> make_language(const Recipe& recipe) {
  using Maker = std::unique_ptr<Language> (*)(Description);
  static const std::map<std::string, Maker> coded{{"c", make_c_language},
                                                  {"cpp", make_cpp_language},
                                                  {"python", make_python_language},
                                                  {"haskell", make_haskell_language}};
  const Description& about = recipe.description;
  if (const auto maker = coded.find(about.id); maker != coded.end()) {
    return maker->second(about);
  }
  return make_described_language(recipe, about.id == "java" ? lay_out_java : lay_out_as_submitted);
}

class LanguageTables {
 public:
  static LanguageTables& instance() {
    static LanguageTables tables;
    return tables;
  }

  const std::vector<const Language*>& current() const { return *current_; }

  void use(Scope scope, const std::optional<Path>& path) {
    Settings wanted = settings_;
    wanted.erase(scope);
    if (path) {
      wanted[scope] = {*path, read_file(*path).str()};
    }
    current_ = &table_for(wanted);
    settings_ = std::move(wanted);
  }

 private:
  using Settings = std::map<Scope, std::pair<std::string, std::string>>;  // path and content

  LanguageTables() : current_(&table_for({})) {}

  const std::vector<const Language*>& table_for(const Settings& settings) {
    if (!tables_.contains(settings)) {
      std::vector<Recipe> recipes = built_in_;
      for (const auto& [scope, file] : settings) {
        apply_recipe_file(file.first, file.second, recipes);
      }
      for (const Recipe& recipe : recipes) {
        tables_[settings].push_back(languages_.emplace_back(make_language(recipe)).get());
      }
    }
    return tables_.at(settings);
  }

  std::vector<Recipe> built_in_ = built_in_recipes();
  std::vector<std::unique_ptr<Language>> languages_;
  std::map<Settings, std::vector<const Language*>> tables_;
  Settings settings_;
  const std::vector<const Language*>* current_;
};

}  // namespace

void use_language_file(Scope scope, const std::optional<Path>& file) {
  LanguageTables::instance().use(scope, file);
}

const std::vector<const Language*>& all_languages() {
  return LanguageTables::instance().current();
}

const Language* language_by_id(std::string_view id) {
  for (const Language* language : all_languages()) {
    if (language->description().id == id) {
      return language;
    }
  }
  return nullptr;
}

bool has_extension_of(const Description& language, std::string_view path) {
  const std::string name = ascii_lower(path);
  return std::ranges::any_of(language.extensions,
                             [&name](const std::string& end) { return name.ends_with(end); });
}

const Language* language_of_file(std::string_view path) {
  for (const Language* language : all_languages()) {
    if (has_extension_of(language->description(), path)) {
      return language;
    }
  }
  return nullptr;
}

}  // namespace judge::language
