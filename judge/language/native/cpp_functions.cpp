#include "language/native/cpp_functions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "language/embedded.hpp"
#include "language/native/c_lexer.hpp"
#include "language/native/cpp_driver.hpp"
#include "language/native/cpp_outline.hpp"
#include "language/native/gcc_errors.hpp"
#include "language/running.hpp"

namespace judge::language {
namespace {

bool comes_before(const Place& a, const Place& b) {
  return std::pair(a.line, a.column) < std::pair(b.line, b.column);
}

class CppFunctionBuild final : public GccBuild {
 public:
  CppFunctionBuild(BuildInput submission, const GccDialect& dialect)
      : GccBuild(std::move(submission), dialect), outline_(outline_cpp(source())) {
    if (!refuse_forbidden_headers(input().main)) {
      find_missing();
      attempt();
    }
  }

 private:
  struct Breakage {
    Failure failure;
    bool whole = false;  // its head is broken too, so nothing of it can stay
  };

  std::string_view source() const { return input().sources.at(input().main).view(); }

  // By name, since the compiler would take std::size for a student's absent size.
  void find_missing() {
    std::set<std::string> names = outline_.names;
    for (const Include& include : find_includes(input().sources, input().main)) {
      if (!include.local.empty()) {
        names.merge(outline_cpp(input().sources.at(include.local).view()).names);
      }
    }
    for (const Signature& function : input().functions) {
      if (outline_.balanced ? !names.contains(function.name) : !contains(source(), function.name)) {
        mark_missing(function.name);
      }
    }
  }

  void mark_missing(const std::string& name) {
    std::vector<std::string> defined;
    defined.reserve(outline_.functions.size());
    for (const CppFunction& function : outline_.functions) {
      defined.push_back(function.name);
    }
    artifact().unusable.emplace(name, missing_function(name, input().main, defined));
  }

  // Lines keep their numbers.
  std::string repaired_source() const {
    std::string text(source());
    for (auto entry = broken_.rbegin(); entry != broken_.rend(); ++entry) {
      const CppFunction& function = outline_.functions[entry->first];
      const std::size_t from = entry->second.whole ? function.begin : function.body_begin;
      std::replace_if(
          text.begin() + static_cast<std::ptrdiff_t>(from),
          text.begin() + static_cast<std::ptrdiff_t>(function.end),
          [](char c) { return c != '\n'; }, ' ');
      if (!entry->second.whole) {
        text.insert(from, fmt::format("{{ judge_runtime::reached_broken(\"{}\", {}); }}",
                                      function.name, entry->second.failure.place.line));
      }
    }
    return text;
  }

  void attempt() {
    Files files = input().sources;
    files[input().main] = repaired_source() + cpp_dispatch_table(usable_functions());
    for (const std::string name : {"judge_runtime.hpp", "judge_wire.hpp"}) {
      files[name] = std::string(embedded_file("cpp/" + name));
    }
    compile(
        std::move(files), input().main,
        {"-include", "judge_runtime.hpp", "-ffunction-sections", "-Wl,--wrap=main,--gc-sections"});
  }

  void rejected(const std::string& diagnostics) override {
    const std::vector<GccError> errors = parse_gcc_errors(diagnostics);
    const std::size_t progress_before = progress();
    if (errors.empty()) {
      blame_undefined(undefined_symbols(diagnostics));
    } else if (!blame_functions(errors)) {
      reject_file(errors);
      return;
    } else if (progress() == progress_before) {
      blame_calls(errors);
    }
    spread_to_callers();
    if (progress() == progress_before) {
      if (!errors.empty() && outline_.balanced &&
          std::ranges::none_of(errors,
                               [&](const GccError& e) { return students_place(e).has_value(); })) {
        throw JudgeError("the C++ driver does not compile: " + shorten_diagnostics(diagnostics));
      }
      GccBuild::rejected(diagnostics);
    } else if (!usable_functions().empty()) {
      attempt();
    }
  }

  // Grows with every repair, so that the attempts end.
  std::size_t progress() {
    return artifact().unusable.size() + broken_.size() +
           static_cast<std::size_t>(std::ranges::count_if(
               broken_, [](const auto& entry) { return entry.second.whole; }));
  }

  // Where in the student's files an error is best shown, if it is theirs.
  std::optional<Place> students_place(const GccError& error) const {
    for (const Place& place : {error.origin, error.place}) {
      if (input().sources.contains(place.file)) {
        return place;
      }
    }
    return std::nullopt;
  }

  // Returns false if the first of the student's errors lies outside every function. Later ones may
  // follow from the first, so they wait for the next attempt.
  bool blame_functions(const std::vector<GccError>& errors) {
    std::set<std::size_t> blamed;
    for (const GccError& error : errors) {
      const std::optional<Place> place = students_place(error);
      if (!place) {
        continue;
      }
      const auto function = std::ranges::find_if(outline_.functions, [&](const CppFunction& f) {
        return place->file == input().main && !comes_before(*place, f.first) &&
               !comes_before(f.last, *place);
      });
      if (function == outline_.functions.end()) {
        return !blamed.empty() && outline_.balanced;
      }
      const auto index = static_cast<std::size_t>(function - outline_.functions.begin());
      if (blamed.insert(index).second) {
        const bool whole = broken_.contains(index) || comes_before(*place, function->body);
        break_function(index, {Verdict::compile_error, excerpt(error.message),
                               shorten_diagnostics(error.text), *place});
        broken_[index].whole = whole;
        if (whole) {
          broken_names_.emplace(function->name, broken_[index].failure);
        }
      }
      // After a syntax error GCC may misread the functions that follow.
      if (error.message.starts_with("expected") ||
          error.message.starts_with("missing terminating")) {
        break;
      }
    }
    return outline_.balanced || blamed.empty();
  }

  void break_function(std::size_t index, const Failure& failure) {
    if (!broken_.emplace(index, Breakage{failure}).second) {
      return;
    }
    const std::string& name = outline_.functions[index].name;
    // Of overloads, the call decides which one is meant.
    if (std::ranges::count(outline_.functions, name, &CppFunction::name) == 1) {
      broken_names_.emplace(name, failure);
    }
    if (std::ranges::count(input().functions, name, &Signature::name) == 0) {
      artifact().notes.push_back(left_out_note(failure));
    }
  }

  void spread_to_callers() {
    for (std::size_t before = 0; before != broken_names_.size();) {
      before = broken_names_.size();
      for (std::size_t i = 0; i < outline_.functions.size(); ++i) {
        const CppFunction& function = outline_.functions[i];
        for (const std::string& callee : function.calls) {
          if (broken_names_.contains(callee) && !broken_.contains(i)) {
            break_function(i, broken_helper(function.name, callee, broken_names_.at(callee)));
          }
        }
      }
    }
    for (const Signature& function : usable_functions()) {
      if (broken_names_.contains(function.name)) {
        artifact().unusable[function.name] = broken_names_.at(function.name);
      }
    }
  }

  void blame_undefined(const std::vector<std::string>& symbols) {
    for (const std::string& symbol : symbols) {
      const std::string name = symbol.substr(0, symbol.find_first_of("(["));
      if (std::ranges::count(input().functions, name, &Signature::name) > 0 &&
          std::ranges::count(outline_.functions, name, &CppFunction::name) == 0) {
        mark_missing(name);
      }
      broken_names_.emplace(name, Failure{Verdict::compile_error,
                                          excerpt(name) + " is declared but never defined",
                                          "",
                                          {input().main}});
    }
  }

  void blame_calls(const std::vector<GccError>& errors) {
    for (const Signature& function : usable_functions()) {
      const auto error = std::ranges::find_if(errors, [&](const GccError& e) {
        return e.origin.file == fmt::format("{}{}", cpp_call_site, function.name);
      });
      const auto own = std::ranges::find(outline_.functions, function.name, &CppFunction::name);
      if (error == errors.end()) {
        continue;
      }
      if (contains(error->message, "has not been declared")) {
        mark_missing(function.name);
        continue;
      }
      Failure failure{
          Verdict::wrong_signature,
          fmt::format("{} does not have the parameters and result that the task asks for",
                      function.name),
          "expected: " + cpp_signature(function),
          {input().main}};
      if (own != outline_.functions.end()) {
        failure.place.line = own->first.line;
        failure.detail += fmt::format(
            "\nfound:    {}", trim(source().substr(own->begin, own->body_begin - own->begin)));
      }
      artifact().unusable[function.name] = failure;
    }
  }

  void reject_file(const std::vector<GccError>& errors) {
    std::string text;
    for (const GccError& error : errors) {
      text += students_place(error) ? error.text : "";
    }
    GccBuild::rejected(text);
  }

  CppOutline outline_;
  std::map<std::size_t, Breakage> broken_;  // by index in the outline
  std::map<std::string, Failure> broken_names_;
};

}  // namespace

std::unique_ptr<Build> start_cpp_functions(BuildInput input, const GccDialect& dialect) {
  return std::make_unique<CppFunctionBuild>(std::move(input), dialect);
}

}  // namespace judge::language
