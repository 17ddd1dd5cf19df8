#include "language/haskell/haskell_build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "language/embedded.hpp"
#include "language/haskell/driver.hpp"
#include "language/haskell/student_module.hpp"
#include "language/running.hpp"
#include "language/staged_build.hpp"

namespace judge::language {
namespace {

std::string haskell_code(const std::string& name, const Blob& content) {
  return ascii_lower(name).ends_with(".lhs") ? unlit(content.view()) : content.str();
}

class HaskellBuild : public StagedBuild {
 protected:
  explicit HaskellBuild(BuildInput submission)
      : StagedBuild(std::move(submission)),
        student_(haskell_code(input().main, input().sources.at(input().main))) {
    std::set<std::string> seen;
    refuse_forbidden_modules(input().main, student_.outline(), seen);
  }

  StudentModule& student() { return student_; }

  RunRequest ghc(const std::vector<std::string>& options) const {
    RunRequest request =
        command({input().toolchain.executable, "--make", "-v0", "-w", "-package-env=-",
                 "-no-user-package-db", "-rtsopts=ignoreAll", "-outputdir", "judge-objects", "-o",
                 haskell_executable, "-i./" + module_folder().string(), "JudgeStudent.hs"},
                input().sources);
    request.argv.insert(request.argv.end(), options.begin(), options.end());
    request.files["JudgeStudent.hs"] = student_.text();
    request.files[haskell_alias] = student_.original();  // GHC quotes from it
    request.collect = {haskell_executable};
    return request;
  }

  // Returns whether GHC succeeded.
  bool take_executable(const Observation& observation) {
    if (observation.succeeded()) {
      artifact().program[haskell_executable] = collected_file(observation, haskell_executable);
    }
    return observation.succeeded();
  }

  Failure failure_of(const GhcError& error) const {
    Failure failure{Verdict::compile_error, excerpt(error.summary), in_own_names(error.text),
                    error.place};
    if (!input().sources.contains(failure.place.file)) {
      failure.place.file = input().main;
    }
    return failure;
  }

  void reject_file(const Observation& observation) {
    const std::string_view diagnostics = observation.errors.view();
    const std::vector<GhcError> errors = parse_ghc_errors(diagnostics);
    const bool students = errors.empty() ? contains(diagnostics, "undefined reference") ||
                                               contains(diagnostics, "cycle") ||
                                               contains(diagnostics, "JudgeStudent.hs") ||
                                               contains(diagnostics, haskell_alias)
                                         : !errors[0].place.file.starts_with("JudgeDriver") &&
                                               !errors[0].place.file.starts_with("JudgeRuntime");
    if (!students) {
      throw JudgeError("GHC failed: " + shorten_diagnostics(diagnostics));
    }
    artifact().failure =
        errors.empty() ? Failure{Verdict::compile_error, "does not compile", "", {input().main}}
                       : failure_of(errors[0]);
    artifact().failure->detail = in_own_names(diagnostics);
  }

 private:
  Path module_folder() const { return Path(input().main).parent_path(); }

  std::string in_own_names(std::string_view text) const {
    text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
    return shorten_diagnostics(replace_all(replace_all(text, haskell_alias, input().main),
                                           "JudgeStudent.hs", input().main));
  }

  void refuse_forbidden_modules(const std::string& file, const HsOutline& outline,
                                std::set<std::string>& seen) {
    for (const HsDeclaration& declaration : outline.declarations) {
      // By token, since several imports can share a line.
      bool importing = false;
      for (const HsToken& token : declaration.tokens) {
        if (importing && token.kind == HsToken::Kind::constructor) {
          check_import(std::string(token.text), {file, token.line}, seen);
        }
        importing =
            token.text == "import" || (importing && token.kind != HsToken::Kind::constructor);
      }
    }
  }

  void check_import(const std::string& module, const Place& place, std::set<std::string>& seen) {
    if (is_forbidden(module, input().forbidden_imports) && !artifact().failure) {
      artifact().failure = forbidden_import(module, place);
    }
    for (const Path& folder : {module_folder(), Path()}) {
      for (const char* extension : {".hs", ".lhs"}) {
        const std::string file = folder / (replace_all(module, ".", "/") + extension);
        if (input().sources.contains(file) && seen.insert(file).second) {
          const std::string code = haskell_code(file, input().sources.at(file));
          refuse_forbidden_modules(file, outline_haskell(code), seen);
        }
      }
    }
  }

  StudentModule student_;
};

class HaskellProgramBuild final : public HaskellBuild {
 public:
  explicit HaskellProgramBuild(BuildInput submission) : HaskellBuild(std::move(submission)) {
    if (!artifact().failure) {
      run(ghc({"-O1", "-main-is", student().outline().module + ".main"}),
          [this](const Observation& observation) {
            if (!take_executable(observation)) {
              reject_file(observation);
            }
          });
    }
  }
};

class HaskellFunctionBuild final : public HaskellBuild {
 public:
  explicit HaskellFunctionBuild(BuildInput submission) : HaskellBuild(std::move(submission)) {
    const std::vector<std::string> defined = student().defined_names();
    for (const Signature& function : input().functions) {
      if (std::ranges::count(defined, function.name) == 0) {
        artifact().unusable[function.name] = missing_function(function.name, input().main, defined);
      }
    }
    if (!artifact().failure) {
      attempt();
    }
  }

 private:
  static constexpr int max_attempts = 60;

  // Unoptimised code is quick to make, and still faster than the GHCi in which students test.
  void attempt() {
    RunRequest request =
        ghc({"-O0", "-main-is", "JudgeDriver", "JudgeRuntime.hs", "JudgeDriver.hs"});
    request.files["JudgeRuntime.hs"] = std::string(embedded_file("haskell/JudgeRuntime.hs"));
    request.files["JudgeDriver.hs"] =
        haskell_driver(student().outline().module, usable_functions(), actions_);
    run(std::move(request), [this](const Observation& observation) { read_attempt(observation); });
  }

  void read_attempt(const Observation& observation) {
    if (take_executable(observation)) {
      note_removals();
      return;
    }
    const std::size_t before = progress();
    if (!usable_functions().empty()) {
      for (const GhcError& error : parse_ghc_errors(observation.errors.view())) {
        blame(error);
      }
    }
    for (const Signature& function : usable_functions()) {
      if (student().removed_names().contains(function.name)) {
        artifact().unusable[function.name] = student().removed_names().at(function.name);
      }
    }
    if (progress() == before || ++attempts_ == max_attempts) {
      reject_file(observation);
    } else if (usable_functions().empty()) {
      note_removals();
    } else {
      attempt();
    }
  }

  std::size_t progress() {
    return student().removals() + artifact().unusable.size() + actions_.size();
  }

  void blame(const GhcError& error) {
    if (error.place.file == haskell_alias) {
      student().remove_cause(error, failure_of(error));
    } else if (input().sources.contains(error.place.file)) {
      const std::string code = haskell_code(error.place.file, input().sources.at(error.place.file));
      student().remove_import(outline_haskell(code).module, failure_of(error));
    }
    for (const Signature& function : usable_functions()) {
      if (error.place.file == haskell_call_site(function.name)) {
        blame_call(function, error);
      }
    }
  }

  void blame_call(const Signature& function, const GhcError& error) {
    const std::string& name = function.name;
    if (contains(error.summary, "Not in scope")) {
      artifact().unusable[name] = missing_function(name, input().main, {});
      return;
    }
    // A function that reads a file gives its result in IO, so that form gets an attempt of its own.
    const auto [first, is_first] = first_call_errors_.emplace(name, std::pair(attempts_, error));
    const std::string_view complaint =
        std::string_view(error.text).substr(0, error.text.find("\u2022 In "));
    if (is_first && function.returns && contains(complaint, "IO ")) {
      actions_.insert(name);
    }
    if (actions_.contains(name) && first->second.first == attempts_) {
      return;
    }
    Failure failure{Verdict::wrong_signature,
                    name + " does not have the type that the task asks for",
                    "expected: " + haskell_signature(function),
                    {input().main}};
    if (const HsDeclaration* own = student().declaration_of(name)) {
      failure.place.line = own->tokens[0].line;
      if (own->kind == HsDeclaration::Kind::signature) {
        const std::size_t begin = own->tokens[0].offset;
        failure.detail +=
            "\nfound:    " + student().original().substr(begin, own->tokens.back().end() - begin);
      }
    }
    const std::string& summary = first->second.second.summary;
    failure.detail += "\nGHC:      " + summary.substr(0, summary.find(" arising from"));
    artifact().unusable[name] = failure;
  }

  void note_removals() {
    for (const Failure& cause : student().other_removals()) {
      artifact().notes.push_back(left_out_note(cause));
    }
    for (const auto& [name, cause] : student().removed_names()) {
      if (!artifact().unusable.contains(name)) {
        artifact().notes.push_back(left_out_note(cause));
      }
    }
  }

  int attempts_ = 0;
  std::set<std::string> actions_;
  std::map<std::string, std::pair<int, GhcError>> first_call_errors_;  // with their attempt
};

}  // namespace

std::unique_ptr<Build> start_haskell_build(BuildInput input) {
  if (input.functions.empty()) {
    return std::make_unique<HaskellProgramBuild>(std::move(input));
  }
  return std::make_unique<HaskellFunctionBuild>(std::move(input));
}

}  // namespace judge::language
