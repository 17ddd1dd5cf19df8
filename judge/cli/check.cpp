#include <unistd.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/destination.hpp"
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
  return result.verdict == Verdict::accepted ? ExitCode::success : ExitCode::fell_short;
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
             {"--reveal", &reveal_, "Show hidden cases in full"}},
            "  judge check dama-max dama_max.py\n"
            "  judge check fp-homework homework.hs --task maze"};
  }

  ExitCode run(Context& context) override {
    Assignment whole = context.load(problem_);
    const report::Setting setting{.style = context.style(output_.empty() ? STDOUT_FILENO : -1),
                                  .command = command_line(),
                                  .name_tasks = whole.tasks.size() > 1};
    const Assignment assignment = grade::select(std::move(whole), tasks_, cases_);
    const std::vector<Path> paths(submission_.begin(), submission_.end());
    const Submission submission = intake::read_submission(paths);
    const Destination destination(output_, paths);
    grade::Engine engine(context.engine_options(assignment));
    const SubmissionResult result = grade::Grader(engine, assignment).grade(submission);
    destination.write(
        report::format_named(format_).write(reveal_ ? result : redacted(result), setting));
    return exit_code_of(result);
  }

 private:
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
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<CheckCommand>();
}

}  // namespace judge::cli
