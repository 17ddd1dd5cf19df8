#include <unistd.h>

#include <algorithm>

#include "author/fuzzer.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/destination.hpp"
#include "cli/watch.hpp"
#include "grade/grader.hpp"
#include "grade/selection.hpp"
#include "intake/submission.hpp"
#include "report/formats.hpp"

namespace judge::cli {
namespace {

ExitCode exit_code_of(const SubmissionResult& result) {
  if (result.verdict == Verdict::judge_error) {
    return ExitCode::judge_failed;
  }
  return result.verdict == Verdict::accepted && !is_refuted(result) ? ExitCode::success
                                                                    : ExitCode::fell_short;
}

class CheckCommand : public Command {
 public:
  Manual manual() override {
    return {"check",
            "Check one submission and explain what went wrong",
            {problem_argument(problem_),
             {.name = "SUBMISSION",
              .target = &submission_,
              .help = "Files, a folder or an archive",
              .required = true},
             {.name = "--format",
              .target = &format_,
              .help = "The report's format (default: text)",
              .choices = report::format_names()},
             {"-o,--output", &output_, "Write the report to this file", "FILE"},
             {"--task", &tasks_, "Check only this task of an assignment", "ID"},
             {"--case", &cases_, "Run only this case", "NAME"},
             {"--reveal", &reveal_, "Show hidden cases in full"},
             {"--fuzz", &fuzz_,
              "Compare with the reference on N generated inputs; 0 never searches", "N"},
             {"--seed", &seed_, "The seed of the generated inputs (default: 1)", "N"},
             {"--watch", &watch_, "Check again whenever the submission is saved"}},
            "  judge check dama-max dama_max.py\n"
            "  judge check fp-homework homework.hs --task maze\n"
            "  judge check kamenje kamenje.cpp --fuzz 2000"};
  }

  ExitCode run(Context& context) override {
    const std::vector<Path> paths(submission_.begin(), submission_.end());
    if (watch_) {
      watch(paths, [&] {
        if (output_.empty() && ::isatty(STDOUT_FILENO) == 1) {
          print("\x1B[H\x1B[2J");
        }
        check(context, paths);
      });
    }
    return check(context, paths);
  }

 private:
  ExitCode check(const Context& context, const std::vector<Path>& paths) const {
    const Assignment whole = context.load(problem_);
    const Assignment chosen = grade::select(whole, tasks_, cases_);
    const Submission submission = intake::read_submission(paths);
    const Destination destination(output_, paths);
    grade::Engine engine(context.engine_options(whole));
    std::optional<author::Fuzzer> fuzzer;
    if (fuzz_ ? *fuzz_ > 0 : format_ == "text" && cases_.empty()) {
      fuzzer.emplace(engine, whole,
                     author::FuzzOptions{.inputs = fuzz_,
                                         .seed = static_cast<std::uint64_t>(seed_.value_or(1)),
                                         .reveal = reveal_});
    }
    const SubmissionResult result =
        grade::Grader(engine, chosen).grade(submission, fuzzer ? fuzzer->follow_up() : nullptr);
    const report::Setting setting{.style = context.style(output_.empty() ? STDOUT_FILENO : -1),
                                  .command = command_line(),
                                  .name_tasks = whole.tasks.size() > 1};
    destination.write(
        report::format_named(format_).write(reveal_ ? result : redacted(result), setting));
    return exit_code_of(result);
  }

  std::string command_line() const {
    std::string line = program_name() + " check " + shell_quote(problem_);
    for (const std::string& path : submission_) {
      line += " " + shell_quote(path.starts_with('-') ? "./" + path : path);
    }
    return line + (reveal_ ? " --reveal" : "");
  }

  std::string problem_;
  std::vector<std::string> submission_;
  std::string format_ = "text";
  std::string output_;
  std::vector<std::string> tasks_;
  std::vector<std::string> cases_;
  bool reveal_ = false;
  std::optional<std::int64_t> fuzz_;
  std::optional<std::int64_t> seed_;
  bool watch_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<CheckCommand>();
}

}  // namespace judge::cli
