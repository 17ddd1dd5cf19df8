#include "language/haskell/haskell_build.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "language/running.hpp"

namespace judge::language {
namespace {

bool blames_student(const std::vector<GhcError>& errors, std::string_view diagnostics) {
  if (!errors.empty()) {
    return errors[0].place.file != "JudgeDriver.hs" && errors[0].place.file != "JudgeRuntime.hs";
  }
  // The linker's errors and an import cycle have no place.
  const std::array signs{"undefined reference", "form a cycle", "JudgeStudent.hs", haskell_alias};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(diagnostics, sign); });
}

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

}  // namespace

std::string haskell_code(const std::string& name, const Blob& content) {
  return ascii_lower(name).ends_with(".lhs") ? unlit(content.view()) : content.str();
}

HaskellBuild::HaskellBuild(BuildInput submission)
    : StagedBuild(std::move(submission)),
      student_(haskell_code(input().main, input().sources.at(input().main))) {
  std::set<std::string> seen;
  refuse_forbidden_modules(input().main, student_.outline(), seen);
}

RunRequest HaskellBuild::ghc(const std::vector<std::string>& options) const {
  RunRequest request = command(
      {input().toolchain.executable, "--make", "-v0", "-w", "-package-env=-", "-no-user-package-db",
       "-rtsopts=ignoreAll", "-outputdir", "judge-objects", "-o", haskell_executable,
       "-i./" + Path(input().main).parent_path().string(), "JudgeStudent.hs"},
      input().sources);
  request.argv.insert(request.argv.end(), options.begin(), options.end());
  request.files["JudgeStudent.hs"] = student_.text();
  request.files[haskell_alias] = student_.original();  // GHC quotes from it
  request.collect = {haskell_executable};
  return request;
}

bool HaskellBuild::take_executable(const Observation& observation) {
  if (observation.succeeded()) {
    artifact().program[haskell_executable] = collected_file(observation, haskell_executable);
  }
  return observation.succeeded();
}

Failure HaskellBuild::failure_of(const GhcError& error) const {
  Failure failure{Verdict::compile_error, excerpt(error.summary), in_own_names(error.text),
                  error.place};
  if (!input().sources.contains(failure.place.file)) {
    failure.place.file = input().main;
  }
  return failure;
}

void HaskellBuild::reject_file(const Observation& observation) {
  const std::string_view diagnostics = observation.errors.view();
  const std::vector<GhcError> errors = parse_ghc_errors(diagnostics);
  if (!blames_student(errors, diagnostics)) {
    throw JudgeError("GHC failed: " + shorten_diagnostics(diagnostics));
  }
  artifact().failure = errors.empty()
                           ? Failure{Verdict::compile_error, "does not compile", "", {input().main}}
                           : failure_of(errors[0]);
  artifact().failure->detail = in_own_names(diagnostics);
}

std::string HaskellBuild::in_own_names(std::string_view text) const {
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  return shorten_diagnostics(
      replace_all(replace_all(text, haskell_alias, input().main), "JudgeStudent.hs", input().main));
}

void HaskellBuild::refuse_forbidden_modules(const std::string& file, const HsOutline& outline,
                                            std::set<std::string>& seen) {
  for (const HsDeclaration& declaration : outline.declarations) {
    // By token, since several imports can share a line.
    bool importing = false;
    for (const HsToken& token : declaration.tokens) {
      if (importing && token.kind == HsToken::Kind::constructor) {
        check_import(std::string(token.text), {file, token.line}, seen);
      }
      importing = token.text == "import" || (importing && token.kind != HsToken::Kind::constructor);
    }
  }
}

void HaskellBuild::check_import(const std::string& module, const Place& place,
                                std::set<std::string>& seen) {
  if (is_forbidden(module, input().forbidden_imports) && !artifact().failure) {
    artifact().failure = forbidden_import(module, place);
  }
  for (const Path& folder : {Path(input().main).parent_path(), Path()}) {
    for (const char* extension : {".hs", ".lhs"}) {
      const std::string file = folder / (replace_all(module, ".", "/") + extension);
      if (input().sources.contains(file) && seen.insert(file).second) {
        const std::string code = haskell_code(file, input().sources.at(file));
        refuse_forbidden_modules(file, outline_haskell(code), seen);
      }
    }
  }
}

std::unique_ptr<Build> start_haskell_program(BuildInput input) {
  return std::make_unique<HaskellProgramBuild>(std::move(input));
}

}  // namespace judge::language
