#include "problem/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "compare/compare.hpp"
#include "language/language.hpp"
#include "problem/data.hpp"
#include "problem/keys.hpp"

namespace judge::problem {
namespace {

using Test = Expectation::Test;

std::vector<yaml::Field> alternatives(const yaml::Field& field) {
  const bool misspelt = field.is_map() && !field.entries().empty() &&
                        closest_match(field.entries().front().key(), {"any_of"});
  if (!field["any_of"] && !misspelt) {
    return {field};
  }
  const yaml::Field list = field.with_keys({"any_of"})["any_of"];
  if (list.is_list() && list.node().children.empty()) {
    list.error("'any_of' is empty, so no answer could be right", "List at least one answer.");
  }
  return list.items();
}

Blob read_printed_answer(const yaml::Field& field, const Task& task, Loading& loading) {
  const yaml::TreeNode& node = field.node();
  if (field.is_list() && node.bare && !node.children.empty() &&
      std::ranges::all_of(node.children, [](const yaml::TreeNode& row) {
        return row.bare && parse_real(row.text);
      })) {
    field.warning("this list is read as rows, without its brackets and commas",
                  "If they are to be printed, put it all in quotes. If not, quote each row.");
  }
  const bool exact = task.comparison.mode == Comparison::Mode::exact;
  Blob text = read_text(field, exact, loading).value_or(Blob());
  if (std::cmp_greater(trim(text.view()).size(), task.limits.output.bytes)) {
    field.error("this answer is longer than the output limit of " + to_string(task.limits.output),
                "Raise 'output' under 'limits'.");
  }
  return text;
}

class ExpectationReader {
 public:
  ExpectationReader(const Task& task, Loading& loading) : task_(task), loading_(loading) {}

  Step read(const yaml::Field& map) && {
    read_exception(map);
    read_exit_code(map["exit_code"]);
    if (task_.steps() != nullptr) {
      const std::optional<Type> type = map["type"] ? read_type(map["type"]) : Type{Type::Kind::any};
      if (type) {
        read_values(map["returns"], {.channel = Channel::result, .type = *type});
      }
    } else if (task_.function() != nullptr && task_.function()->returns) {
      read_values(map["returns"], {.channel = Channel::result, .type = *task_.function()->returns});
    }
    read_texts(map["stdout"], {.channel = Channel::output});
    read_texts(map["stderr"], {.channel = Channel::errors});
    std::ranges::for_each(map["writes"].entries(),
                          [this](const yaml::Field& file) { read_file_expectation(file); });
    if (task_.function() != nullptr) {
      read_arguments(map["after"], *task_.function());
    }
    return std::move(step_);
  }

 private:
  void read_values(const yaml::Field& field, Expectation expectation) {
    if (!field) {
      return;
    }
    // A map of a step may have a key that only looks like a misspelt any_of.
    const bool is_plain_map = !field["any_of"] && (holds(expectation.type, Type::Kind::map) ||
                                                   holds(expectation.type, Type::Kind::any));
    for (const yaml::Field& one : is_plain_map ? std::vector{field} : alternatives(field)) {
      expectation.accepted.emplace_back(
          read_value(one, expectation.type, loading_).value_or(Value{}));
    }
    step_.expectations.push_back(std::move(expectation));
  }

  static bool is_pattern(const yaml::Field& field) {
    return field.is_map() && !field.entries().empty() &&
           closest_match(field.entries().front().key(), keys::pattern).has_value();
  }

  static Blob read_pattern(const yaml::Field& field, Test test) {
    constexpr std::size_t longest_pattern = 64 << 10;
    const std::optional<std::string> text = field.text();
    if (text && text->empty() && test == Test::contains) {
      field.error("every text contains the empty one", "Write what it must contain.");
    } else if (text && text->size() > longest_pattern && test == Test::matches) {
      field.error("a pattern may have at most 64 KiB", "Use 'contains', or a checker.");
    } else if (const auto fault =
                   text && test == Test::matches ? compare::pattern_fault(*text) : std::nullopt) {
      field.error("this is no pattern of RE2: " + *fault,
                  "Put a backslash before a sign that is meant literally, and the pattern in "
                  "single quotes.");
    }
    return text.value_or("");
  }

  void read_texts(const yaml::Field& field, Expectation expectation) {
    if (is_pattern(field)) {
      // All of them must hold.
      field.with_keys(keys::pattern);
      for (const auto& [key, test] :
           {std::pair("contains", Test::contains), {"matches", Test::matches}}) {
        for (const yaml::Field& one : field[key].one_or_more()) {
          step_.expectations.push_back(
              {expectation.channel, {read_pattern(one, test)}, expectation.name, test});
        }
        if (field[key].is_list() && field[key].items().empty()) {
          field[key].error("this list is empty, so it would accept anything",
                           "List at least one text.");
        }
      }
      return;
    }
    for (const yaml::Field& one : field ? alternatives(field) : std::vector<yaml::Field>()) {
      const Test test = one["contains"]  ? Test::contains
                        : one["matches"] ? Test::matches
                                         : Test::equals;
      if (!expectation.accepted.empty() && test != expectation.test) {
        one.error("the answers under 'any_of' must be of one form",
                  "Write them all with 'matches', or none.");
      } else if (test != Test::equals && one.entries().size() > 1) {
        one.error("an answer under 'any_of' has one pattern", "Join them into one 'matches'.");
      }
      expectation.test = test;
      expectation.accepted.emplace_back(test == Test::equals
                                            ? read_printed_answer(one, task_, loading_)
                                            : read_pattern(one.entries().front(), test));
    }
    if (!expectation.accepted.empty()) {
      step_.expectations.push_back(std::move(expectation));
    }
  }

  void read_exit_code(const yaml::Field& field) {
    if (!field) {
      return;
    }
    Expectation expectation{.channel = Channel::exit_code};
    if (field.is_scalar() && replace_all(ascii_lower(field.node().text), "-", "") == "nonzero") {
      expectation.test = Test::matches;
      expectation.accepted.emplace_back(Blob(std::string("[1-9].*")));
    } else {
      for (const yaml::Field& one :
           field.is_list() && !field.items().empty() ? field.items() : alternatives(field)) {
        expectation.accepted.emplace_back(Blob(std::to_string(one.integer(0, 255).value_or(0))));
      }
    }
    step_.expectations.push_back(std::move(expectation));
  }

  void read_exception_names(const yaml::Field& field, const std::string& language) {
    Expectation expectation{.channel = Channel::exception, .name = language};
    for (const yaml::Field& one : field["any_of"] ? alternatives(field) : field.one_or_more()) {
      const std::string name = one.word().value_or("true");
      const std::string lower = ascii_lower(name);
      if (name.find_first_of(" (\"'") != std::string::npos || name.ends_with(':') ||
          lower == "false" || lower == "no") {
        one.mismatch("the name of an exception's type, or true for any",
                     "Its text goes under 'message'. Leave 'raises' out if nothing is raised.");
      }
      expectation.accepted.emplace_back(Blob(lower == "true" || lower == "yes" ? "" : name));
    }
    if (expectation.accepted.empty()) {
      field.error("this list is empty, so no answer could be right",
                  "Name a type, or write true for any.");
    }
    step_.expectations.push_back(std::move(expectation));
  }

  void read_exception(const yaml::Field& map) {
    const yaml::Field field = map["raises"];
    if (!field) {
      map["message"].error("'message' is the text of an exception", "Add 'raises'.");
      return;
    }
    map["returns"].error("what raises does not return", "Remove 'returns' or 'raises'.");
    if (!field.is_map() || field["any_of"]) {
      read_exception_names(field, "");
    } else {
      step_.expectations.push_back({Channel::exception, {Blob()}});
      std::vector<std::string> ids;
      for (const language::Language* language : loading_.languages().all()) {
        const std::string& id = language->description().id;
        if (language->calling() != nullptr && language->calling()->traits().has_exceptions) {
          ids.push_back(id);
          if (field[id]) {
            read_exception_names(field[id], id);
          }
        }
      }
      field.with_keys(ids, {{"c++", "cpp"}});
    }
    read_texts(map["message"], {.channel = Channel::exception_text});
  }

  void read_file_expectation(const yaml::Field& file) {
    const std::string name(file.key().substr(file.key().starts_with("./") ? 2 : 0));
    if (!stays_inside(name) || name.starts_with('*')) {
      file.error(fmt::format("'{}' is not a path inside the working directory", name),
                 "Use a relative name without '..' or '*'.");
    } else if (file.is_null()) {
      step_.expectations.push_back({.channel = Channel::file, .name = name, .test = Test::absent});
    } else {
      read_texts(file, {.channel = Channel::file, .name = name});
    }
  }

  void read_arguments(const yaml::Field& field, const Signature& function) {
    std::vector<std::string> names;
    for (const Parameter& param : function.params) {
      names.push_back(param.name);
      const Type::Kind kind = without_optional(param.type).kind;
      if (kind != Type::Kind::string && kind != Type::Kind::picture &&
          without_optional(param.type).elements.empty()) {
        field[param.name].error(
            fmt::format("a function cannot change its {} for the caller", to_string(param.type)),
            "Have it return the value, or write the case as steps.");
      }
      read_values(field[param.name],
                  {.channel = Channel::argument, .name = param.name, .type = param.type});
    }
    field.with_keys(names);
  }

  const Task& task_;
  Loading& loading_;
  Step step_;
};

}  // namespace

Step read_expectations(const yaml::Field& map, const Task& task, Loading& loading) {
  return ExpectationReader(task, loading).read(map);
}

}  // namespace judge::problem
