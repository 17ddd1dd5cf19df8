#include "language/java/java_call_build.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "language/embedded.hpp"
#include "language/java/java_layout.hpp"
#include "language/java/java_notation.hpp"
#include "language/java/java_outline.hpp"
#include "language/java/java_repair.hpp"
#include "language/java/java_step_driver.hpp"
#include "language/java/javac_errors.hpp"
#include "language/staged_build.hpp"
#include "language/steps/misfit.hpp"
#include "language/steps/syntaxes.hpp"

namespace judge::language {
namespace {

class JavaCallBuild final : public StagedBuild {
 public:
  JavaCallBuild(const Language& java, BuildInput submission, PrebuiltShelf& prebuilts)
      : StagedBuild(std::move(submission)), java_(java), prebuilts_(prebuilts) {
    for (const auto& [name, content] : input().sources) {
      if (name == input().main || has_extension_of(java.description(), name)) {
        repairs_.try_emplace(name, content.view());
        packages_[name] = outline_java(content.view()).package;
      }
    }
    if (input().steps) {
      prepare_steps();
    }
    for (const Signature& function : input().functions) {
      find_method(function);
    }
    if (input().steps || !usable_functions().empty() ||
        repairs_.at(input().main).members().empty()) {
      attempt();
    }
  }

 private:
  std::string qualified(const std::string& file, const std::string& name) const {
    const std::string& package = packages_.at(file);
    return package.empty() ? name : package + "." + name;
  }

  void prepare_steps() {
    constexpr std::size_t most_in_method = 300;
    steps_.emplace(input(), java_step_syntax(), artifact(), most_in_method);
    owners_[java_owner_file("*")] = qualified(input().main, "JudgeSteps");
    // Or java.util.Stack would do the homework.
    std::set<std::string> lacking(input().steps->defines.begin(), input().steps->defines.end());
    lacking.insert(Path(input().main).stem());
    std::map<std::string, std::string> full_names;
    const auto add_types = [&](const std::string& file) {
      const std::string_view source = input().sources.at(file).view();
      for (const JavaClass& type : java_members(source).classes) {
        full_names.emplace(type.name, qualified(file, type.path));
      }
    };
    add_types(input().main);
    for (const auto& [file, repair] : repairs_) {
      add_types(file);
    }
    // Steps reach a class of the student's that is nested or in another package by its plain name.
    const std::string prefix = qualified(input().main, "");

    std::erase_if(full_names, [&](const auto& entry) {
      const bool is_required = lacking.erase(entry.first) > 0 || input().steps->defines.empty();
      return !is_required || entry.second == prefix + entry.first;
    });
    steps_->rewrite([&full_names](const std::string& code) {
      return with_free_names_replaced(code, full_names);
    });
    for (const std::string& name : lacking) {
      if (name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 0) {
        steps_->refuse_users_of(name, undefined_in_step(name, input().main));
      }
    }
  }

  void find_method(const Signature& function) {
    const std::string file = file_with_method(input(), function.name);
    const JavaRepair& repair = repairs_.at(file.empty() ? input().main : file);
    std::vector<std::string> defined;
    std::vector<std::string> owners;
    const JavaMember* own = nullptr;
    for (const JavaMember& member : repair.members()) {
      defined.push_back(member.name);
      if (member.is_method && member.is_static && member.name == function.name) {
        owners.push_back(qualified(file, member.owner));
      }
      own = member.is_method && member.name == function.name && (own == nullptr || !own->is_static)
                ? &member
                : own;
    }
    if (own == nullptr) {
      artifact().unusable[function.name] = missing_function(function.name, input().main, defined);
    } else if (!own->is_static) {
      Message remark =
          Message::of("remark_expected_signature", {{"signature", java_signature(function)}})
              .with(
                  Message::of("add_found_signature", {{"signature", trim(repair.head_of(*own))}}));
      artifact().unusable[function.name] = {
          Verdict::wrong_signature,
          Message::of("method_not_static", {{"function", function.name}}),
          "",
          {file, own->first.line},
          {std::move(remark)}};
    } else {
      owners_[java_owner_file(function.name)] = join(owners, ",");
    }
  }

  void attempt() {
    BuildInput repaired = input();
    for (const auto& [name, repair] : repairs_) {
      repaired.sources[name] = repair.text();
    }
    for (const std::string name : {"Judge", "Wire", "Arguments"}) {
      repaired.sources[java_runtime_folder + name + ".java"] =
          std::string(embedded_file("java/" + name + ".java"));
    }
    if (steps_) {
      driver_ = java_step_driver(packages_.at(input().main), *steps_);
      repaired.sources[java_steps_file] = driver_.text;
    }
    inner_ = java_.start_build(std::move(repaired), prebuilts_);
    go_on();
  }

  void go_on() {
    constexpr int max_attempts = 40;
    if (std::optional<RunRequest> step = inner_->next_step()) {
      try_run(std::move(*step), [this](const Observation& observation) {
        inner_->observe(observation);
        go_on();
      });
      return;
    }
    Artifact built = inner_->finish();
    if (built.failure && is_java_runtime(built.failure->place.file)) {
      throw JudgeError("the Java runtime does not compile: " + built.failure->detail);
    }
    if (built.failure && ++attempts_ < max_attempts &&
        blame(parse_javac_errors(built.failure->detail))) {
      if (steps_ || !usable_functions().empty()) {
        attempt();
      }
      return;
    }
    artifact().failure = std::move(built.failure);
    artifact().program = std::move(built.program);
    artifact().program.merge(owners_);
    artifact().compilation = std::move(built.compilation);
    for (const CodeFinding& warning : built.warnings) {
      if (input().sources.contains(warning.place.file)) {
        artifact().warnings.push_back(warning);
      }
    }
    for (const auto& [name, repair] : repairs_) {
      artifact().stubs.merge(repair.stubs());
    }
  }

  std::optional<Failure> cause_of(const std::string& name) const {
    for (const auto& [file, repair] : repairs_) {
      if (std::optional<Failure> cause = repair.cause_of(name)) {
        return cause;
      }
    }
    return std::nullopt;
  }

  // Returns whether anything changed. Steps wait until the student's files are sound.
  bool blame(const std::vector<JavacError>& errors) {
    const bool has_repaired =
        !errors.empty() && (blame_braces(errors.front().place.file) || blame_members(errors));
    for (const Signature& function : usable_functions()) {
      if (const auto cause =
              repairs_.at(file_with_method(input(), function.name)).cause_of(function.name)) {
        artifact().unusable[function.name] = *cause;
      }
    }
    return has_repaired || (steps_ && blame_steps(errors));
  }

  // javac would complain of these far away.
  bool blame_braces(const std::string& file) {
    if (!repairs_.contains(file) || !with_braces_mended_.insert(file).second) {
      return false;
    }
    JavaRepair& repair = repairs_.at(file);
    bool has_any = false;
    for (std::size_t i = 0; i < repair.members().size(); ++i) {
      if (const JavaMember& member = repair.members()[i]; !member.balanced) {
        const Failure failure{
            Verdict::compile_error,
            Message::of("unmatched_braces_in_function", {{"function", member.name}}),
            "",
            {file, member.first.line}};
        has_any = repair.remove(i, failure);
        note_left_out(failure);
      }
    }
    return has_any;
  }

  bool blame_members(const std::vector<JavacError>& errors) {
    std::set<std::pair<std::string, std::size_t>> blamed;
    bool has_changed = false;
    for (const JavacError& error : errors) {
      const auto repair =
          input().is_supplied(error.place.file) ? repairs_.end() : repairs_.find(error.place.file);
      if (repair == repairs_.end()) {
        continue;
      }
      const std::optional<std::size_t> member = repair->second.member_at(error.place);
      if (add_lacking_method(repair->second, error)) {
        has_changed = true;
      } else if (member && blamed.emplace(error.place.file, *member).second) {
        const std::string absent = absent_name(error.text);
        const Failure failure{
            Verdict::compile_error,
            compiler_error(absent.empty() ? error.message : error.message + " " + absent),
            shorten_diagnostics(error.text),
            {error.place.file, error.place.line}};
        const std::optional<Failure> cause = absent.empty() ? std::nullopt : cause_of(absent);
        has_changed = repair->second.remove(
                          *member, cause ? broken_helper(repair->second.members()[*member].name,
                                                         absent, *cause)
                                         : failure) ||
                      has_changed;
        note_left_out(cause.value_or(failure));
      }
      if (derails_parser(error)) {
        break;
      }
    }
    return has_changed;
  }

  bool add_lacking_method(JavaRepair& repair, const JavacError& error) const {
    static const RE2 lacks(
        R"((\w+) is not abstract and does not override abstract method (?:<.*>)?(\w+)\(.*\) in (\w+))");
    std::string type;
    std::string name;
    std::string base;
    if (!RE2::PartialMatch(error.message, lacks, &type, &name, &base)) {
      return false;
    }
    for (const auto& [file, other] : repairs_) {
      for (const JavaMember& member : other.members()) {
        const bool is_it = member.name == name && member.body_begin == member.end &&
                           ("$" + member.owner).ends_with("$" + base);
        if (is_it && repair.add_stub(type, name, other.head_of(member))) {
          return true;
        }
      }
    }
    return false;
  }

  bool blame_steps(const std::vector<JavacError>& errors) {
    const std::size_t before = steps_->changes();
    std::set<std::string> blamed;
    for (const JavacError& error : errors) {
      const auto line = static_cast<std::size_t>(error.place.line - 1);
      const std::string file = error.place.file == java_steps_file && line < driver_.files.size()
                                   ? driver_.files[line]
                                   : "";
      const std::size_t caret = error.text.find("^\n");
      const std::string complaint =
          error.message + "\n" + (caret == std::string::npos ? "" : error.text.substr(caret + 2));
      if (blamed.insert(file).second) {
        steps_->blame(file, complaint, complaint,
                      [this](const std::string& name) { return cause_of(name); });
      }
      if (derails_parser(error)) {
        break;
      }
    }
    return steps_->changes() > before;
  }

  const Language& java_;
  PrebuiltShelf& prebuilts_;
  std::map<std::string, JavaRepair> repairs_;
  std::map<std::string, std::string> packages_;  // by file
  std::set<std::string> with_braces_mended_;
  std::optional<StepTree> steps_;
  JavaStepDriver driver_;
  Files owners_;
  std::unique_ptr<Build> inner_;
  int attempts_ = 0;
};

}  // namespace

std::unique_ptr<Build> start_java_calls(const Language& java, BuildInput input,
                                        PrebuiltShelf& prebuilts) {
  return std::make_unique<JavaCallBuild>(java, std::move(input), prebuilts);
}

}  // namespace judge::language
