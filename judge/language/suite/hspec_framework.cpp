#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "language/embedded.hpp"
#include "language/haskell/ghc_errors.hpp"
#include "language/haskell/haskell_build.hpp"
#include "language/haskell/student_module.hpp"
#include "language/records.hpp"
#include "language/running.hpp"
#include "language/suite/framework.hpp"
#include "language/suite/hspec_test_repair.hpp"
#include "language/suite/suite_build.hpp"

namespace judge::language {
namespace {

constexpr const char* hspec_executable = "judge-program";
constexpr const char* hspec_modules = "judge-modules/";

bool is_haskell_file(const std::string& name) {
  return name.ends_with(".hs") || name.ends_with(".lhs");
}

// "Data.Queue" for "src/Data/Queue.hs".
std::string module_at(const std::string& path) {
  std::string name;
  const Path without_extension = Path(path).replace_extension();
  for (const Path& part : without_extension) {
    const bool is_capital = part.native().find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 0;
    name = is_capital ? (name.empty() ? "" : name + ".").append(part.native()) : "";
  }
  return name;
}

struct HspecModule {
  std::string name;
  std::string source;
  bool is_own = false;
  bool keeps_exports = true;
  std::unique_ptr<StudentModule> repair;

  void start(bool with_exports) {
    keeps_exports = with_exports;
    std::string renamed = source;
    if (const HsOutline outline = outline_haskell(source); outline.header.size() > 1) {
      renamed.replace(outline.header[1].offset, outline.header[1].text.size(), name);
    }
    repair = std::make_unique<StudentModule>(std::move(renamed), with_exports);
  }

  // Blanks what is to blame in the source itself: an item of an import, or a whole declaration.
  void cut_out(const std::vector<GhcError>& errors) {
    StudentModule cutting(source, true);
    for (const GhcError& error : errors) {
      cutting.remove_cause(error, {});
    }
    source = cutting.without_removals();
    start(keeps_exports && cutting.removals() > 0);
  }

  std::string path() const { return hspec_modules + replace_all(name, ".", "/") + ".hs"; }
  bool defines(const std::string& value) const { return repair->declaration_of(value) != nullptr; }

  // With their lines.
  std::map<std::string, int> imports() const {
    std::map<std::string, int> names;
    for (const HsDeclaration& declaration : repair->outline().declarations) {
      if (declaration.kind == HsDeclaration::Kind::import && !declaration.names.empty()) {
        names.emplace(declaration.names.front().text, declaration.names.front().line);
      }
    }
    return names;
  }
};

// A definition of the student's that does not compile goes, and then the tests that use it.
class HspecBuild final : public SuiteBuild {
 public:
  HspecBuild(BuildInput submission, const Framework& driver)
      : SuiteBuild(std::move(submission), driver) {
    std::set<std::string> wanted;  // by the teacher's files
    for (const auto& [file, content] : given()) {
      if (is_haskell_file(file) && !contains(content.view(), "hspec-discover")) {
        for (const auto& [name, line] : add(file, content, false).imports()) {
          wanted.insert(name);
        }
      }
    }
    for (const std::string& file : test_files()) {
      if (modules_.contains(file) && !wanted.contains(modules_.at(file).name)) {
        modules_.at(file).start(false);
        roots_.push_back(file);
      }
    }
    add(tested(), own().at(tested()), true);
    add_own_modules(wanted);
    if (!artifact().failure) {
      attempt();
    }
  }

 private:
  HspecModule& add(const std::string& file, const Blob& content, bool is_own) {
    HspecModule& module =
        modules_[file] = {.source = haskell_code(file, content), .is_own = is_own};
    const std::string declared = outline_haskell(module.source).module;
    // The tests know the hand-in by the name of its file.
    const std::string of_path = module_at(file);
    const bool goes_by_path =
        file == tested() && !of_path.empty() && !declared.ends_with("." + of_path);
    module.name = goes_by_path         ? of_path
                  : declared == "Main" ? fmt::format("JudgeFile{}", modules_.size())
                                       : declared;
    module.start(declared != "Main");
    return module;
  }

  // Those that the hand-in or the tests import, unless they would stand in for a library.
  void add_own_modules(const std::set<std::string>& wanted) {
    const Words of_libraries{"Prelude", "Control", "Data",   "Debug", "Foreign",
                             "GHC",     "Numeric", "System", "Test",  "Text"};
    const std::set<std::string> of_driver{"Control.Exception", "Control.Monad", "Data.IORef",
                                          "Data.List", "Data.Maybe"};
    std::map<std::string, std::string> spare;
    for (const auto& [file, content] : own()) {
      const std::string name =
          is_haskell_file(file) ? outline_haskell(haskell_code(file, content)).module : "";
      const bool may_be_own = name.starts_with("Data.") || name.starts_with("Control.")
                                  ? !wanted.contains(name) && !of_driver.contains(name)
                                  : !is_forbidden(name, of_libraries) && !name.starts_with("Judge");
      const auto has_name = [&name](const auto& known) { return known.second.name == name; };
      if (file != tested() && may_be_own && std::ranges::none_of(modules_, has_name)) {
        spare.emplace(name, file);
      }
    }
    Words waiting;
    for (const auto& [file, module] : modules_) {
      waiting.push_back(file);
    }
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      const std::string file = waiting[i];
      for (const auto& [name, line] : modules_.at(file).imports()) {
        if (auto found = spare.extract(name)) {
          add(found.mapped(), own().at(found.mapped()), true);
          waiting.push_back(found.mapped());
        } else if (modules_.at(file).is_own && is_forbidden(name, input().forbidden_imports)) {
          artifact().failure = as_submitted(forbidden_import(name, {file, line}));
        }
      }
    }
  }

  std::string main_module() const {
    std::string imports = "import qualified JudgeSuite\nimport qualified Test.Hspec\n";
    Words actions;
    for (const std::string& file : roots_) {
      const HspecModule& module = modules_.at(file);
      if (module.defines("main") || module.defines("spec")) {
        imports += fmt::format("import qualified {}\n", module.name);
        actions.push_back(
            fmt::format("(\"{}#\", {})", replace_all(replace_all(file, "\\", "/"), "\"", "'"),
                        module.defines("main") ? module.name + ".main >> return ()"
                                               : "Test.Hspec.hspec " + module.name + ".spec"));
      }
    }
    return fmt::format("{}main :: IO ()\nmain = JudgeSuite.runFiles [{}]\n", imports,
                       join(actions, ", "));
  }

  void attempt() {
    const std::string folder = hspec_modules;
    const std::string unoptimised = "{-# OPTIONS_GHC -O0 -fno-ignore-interface-pragmas #-}\n";
    Files files{{folder + "Main.hs", main_module()}};
    for (const auto& [name, source] : {std::pair{"JudgeSuite.hs", "JudgeSuite.hs"},
                                       {"Test/Hspec.hs", "Hspec.hs"},
                                       {"Test/Hspec/Runner.hs", "Runner.hs"}}) {
      files[folder + name] =
          unoptimised + std::string(embedded_file(std::string("suites/haskell/") + source));
    }
    for (const auto& [file, module] : modules_) {
      std::string text = replace_all(module.repair->text(), haskell_alias,
                                     replace_all(replace_all(file, "\\", "/"), "\"", "'"));
      text = replace_all(text, "\nmodule Main where\n",
                         fmt::format("\nmodule {} where\n", module.name));
      files.emplace(module.path(), (module.is_own ? "" : unoptimised) + text);
      files[file] = module.source;  // GHC quotes from it
    }
    RunRequest request =
        command({input().toolchain.executable, "--make", "-v0", "-O1", "-dynamic", "-package-env=-",
                 "-rtsopts=ignoreAll", "-outputdir", "judge-objects", "-o", hspec_executable, "-i",
                 "-i" + folder, folder + "Main.hs"},
                std::move(files));
    for (const Words& flags :
         {framework().description().flags, input().flags, framework().recipe().libraries}) {
      std::ranges::copy_if(flags, std::back_inserter(request.argv),
                           [](const std::string& flag) { return !flag.starts_with("-W"); });
    }
    request.argv.emplace_back("-w");
    if (input().inspected) {
      record_compilation(request.files);
    }
    request.collect = {hspec_executable};
    run(std::move(request), [this](const Observation& observation) { read(observation); });
  }

  void record_compilation(const Files& files) {
    Compilation& compilation = artifact().compilation = {.files = files};
    Words argv{input().toolchain.executable, "-package-env=-", "-no-user-package-db", "-i",
               std::string("-i") + hspec_modules};
    for (const auto& [staged, submitted] : submitted_by_staged()) {
      if (const auto module = modules_.find(staged); module != modules_.end()) {
        compilation.sources[staged] = compilation.sources[module->second.path()] = submitted;
        argv.push_back(module->second.path());
      }
    }
    std::ranges::copy(input().flags, std::back_inserter(argv));
    compilation.commands = {argv};
  }

  void read(const Observation& observation) {
    constexpr int most_attempts = 30;
    if (observation.succeeded()) {
      artifact().program[hspec_executable] = collected_file(observation, hspec_executable);
      return;
    }
    const std::string_view diagnostics = observation.errors.view();
    const std::vector<GhcError> errors = parse_ghc_errors(diagnostics);
    if (errors.empty() ? !contains(diagnostics, "form a cycle") &&
                             !contains(diagnostics, "undefined reference")
                       : !modules_.contains(errors.front().place.file) &&
                             errors.front().place.file.starts_with(hspec_modules)) {
      if (contains(diagnostics, "Could not find module") && contains(diagnostics, "Test.Hspec")) {
        framework().throw_missing("module Test.Hspec");
      }
      throw JudgeError("GHC failed on a suite: " + shorten_diagnostics(diagnostics));
    }
    if (!errors.empty() && ++attempts_ < most_attempts && blame(errors)) {
      attempt();
      return;
    }
    artifact().failure = as_submitted(
        {Verdict::compile_error,
         errors.empty() ? Message::of("does_not_compile") : compiler_error(errors.front().summary),
         shorten_diagnostics(trim(diagnostics)), errors.empty() ? Place() : errors.front().place});
  }

  // Returns whether anything changed.
  bool blame(const std::vector<GhcError>& errors) {
    const std::string& file = errors.front().place.file;
    if (!modules_.contains(file)) {
      return false;
    }
    HspecModule& module = modules_.at(file);
    std::vector<GhcError> own_errors = errors;
    std::erase_if(own_errors, [&file](const GhcError& error) { return error.place.file != file; });
    if (!module.is_own) {
      return blame_tests(file, module, own_errors);
    }
    // Its list of exports may name what is lacking, or is about to be.
    const bool had_exports = module.keeps_exports;
    if (had_exports) {
      module.start(false);
    }
    const std::size_t before = module.repair->removals();
    for (const GhcError& error : own_errors) {
      module.repair->remove_cause(error, {Verdict::compile_error, compiler_error(error.summary),
                                          shorten_diagnostics(error.text), error.place});
    }
    for (const auto& [name, cause] : module.repair->removed_names()) {
      note_left_out(as_submitted(cause));
    }
    return had_exports || module.repair->removals() > before;
  }

  // A name that we removed ourselves is not the mistake; the reason for its removal is.
  Failure failure_of_test(const GhcError& error) const {
    for (const auto& [file, module] : modules_) {
      for (const auto& [name, cause] : module.repair->removed_names()) {
        if (module.is_own &&
            contains(error.summary + " ", fmt::format("not in scope: {} ", name))) {
          return as_submitted(cause);
        }
      }
    }
    return test_does_not_compile(error.summary, error.text);
  }

  bool blame_tests(const std::string& file, HspecModule& module,
                   const std::vector<GhcError>& errors) {
    artifact().unusable.emplace(file + "#", failure_of_test(errors.front()));
    const std::string name = fmt::format("test {}", attempts_);
    std::vector<Place> places;
    for (const GhcError& error : errors) {
      places.push_back(error.place);
      artifact().stubs.emplace(stub_key(name, error.place.line), failure_of_test(error));
    }
    const std::string before = module.repair->text();
    if (std::optional<std::string> repaired =
            without_faulty_examples(module.source, places, name)) {
      module.source = std::move(*repaired);
      module.start(module.keeps_exports);
    } else {
      module.cut_out(errors);
    }
    const bool has_changed = module.repair->text() != before;
    return (has_changed && (module.defines("main") || module.defines("spec"))) ||
           std::erase(roots_, file) > 0 || has_changed;
  }

  std::map<std::string, HspecModule> modules_;  // by file
  Words roots_;
  int attempts_ = 0;
};

class HspecFramework final : public Framework {
 public:
  using Framework::Framework;

  bool is_test_file(const std::string& name, std::string_view content) const override {
    return is_haskell_file(name) && (contains(content, "Hspec") || contains(name, "Spec"));
  }

  std::unique_ptr<Build> start_build(BuildInput input,
                                     PrebuiltShelf& /*prebuilts*/) const override {
    return std::make_unique<HspecBuild>(std::move(input), *this);
  }

  RunRequest plan_run(const RunInput& input) const override {
    RunRequest request = plan_driver(input, {program_path(hspec_executable)});
    request.env = {"LC_ALL=C.UTF-8"};
    return request;
  }
};

}  // namespace

std::unique_ptr<Framework> make_hspec_framework(FrameworkRecipe recipe, const Language& haskell) {
  return std::make_unique<HspecFramework>(std::move(recipe), haskell);
}

}  // namespace judge::language
