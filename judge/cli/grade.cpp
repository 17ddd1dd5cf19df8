#include <unistd.h>

#include <algorithm>

#include "author/fuzzer.hpp"
#include "base/log.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/grade_rules.hpp"
#include "cli/grade_summary.hpp"
#include "cli/progress.hpp"
#include "course/grading.hpp"
#include "course/publish.hpp"
#include "grade/grader.hpp"

namespace judge::cli {
namespace {

std::vector<intake::Identity> identities_in(const intake::Cohort& cohort) {
  std::vector<intake::Identity> identities(cohort.parcels.size());
  std::ranges::transform(cohort.parcels, identities.begin(), &intake::Parcel::who);
  return identities;
}

ExitCode warn_of_judge_errors(const course::Standings& standings) {
  ExitCode code = ExitCode::success;
  for (std::size_t i = 0; i < standings.size(); ++i) {
    if (standings.record(i).judge_failed) {
      log::warning("{}: {}", course::label_of(standings.student(i)),
                   course::concerns_about(standings, i).front());
      code = ExitCode::judge_failed;
    }
  }
  return code;
}

class GradeCommand : public Command {
 public:
  Manual manual() override {
    std::vector<Option> options{
        problem_argument(problem_),
        {.name = "CLASS",
         .target = &class_,
         .help = "A download from Moodle or Canvas, or a folder with a file or folder per student",
         .required = true},
        {"-o,--out", &out_, "The folder for the gradebook, the feedback and the overview", "DIR",
         true}};
    std::ranges::copy(rules_.options(), std::back_inserter(options));
    options.push_back({"--fuzz", &fuzz_,
                       "Also compare each hand-in with the reference on N generated inputs", "N"});
    options.push_back({"--seed", &seed_, "The seed of the generated inputs (default: 1)", "N"});
    return {"grade", "Grade a whole class: gradebook, feedback pages and an overview", options,
            "  judge grade fp-homework download.zip --out results\n"
            "  judge grade fp-homework download.zip --out results --roster worksheet.csv"};
  }

  ExitCode run(Context& context) override {
    if (out_.empty()) {
      throw InputError({}, "--out is empty", "Name a folder for the results.");
    }
    const Assignment assignment = context.load(problem_);
    std::vector<Path> own_files = rules_.files();
    own_files.emplace_back(out_);
    gradebook::Rules rules = rules_.read(assignment, out_);
    const intake::Cohort cohort = read_class(assignment, own_files);
    const gradebook::Register book =
        gradebook::make_register(identities_in(cohort), std::move(rules));
    course::OutputFolder folder(out_, course::output_names(book));

    own_files.emplace_back(class_);
    grade::Engine engine(context.engine_options(assignment, own_files));
    const grade::Grader grader(engine, assignment);
    std::optional<author::Fuzzer> fuzzer;
    if (fuzz_ > 0) {
      fuzzer.emplace(engine, assignment,
                     author::FuzzOptions{.inputs = fuzz_,
                                         .seed = static_cast<std::uint64_t>(seed_.value_or(1))});
    }
    const course::GradeOne grade = [&](const Submission& submission) {
      return grader.grade(submission, fuzzer ? fuzzer->follow_up() : nullptr);
    };
    Spool spool;
    std::vector<course::Record> records;
    {
      Progress progress(cohort.parcels.size(), "hand-in");
      records = course::grade_parcels(cohort.parcels, assignment, grade, engine.pool(), spool,
                                      [&] { progress.advance(); });
    }

    const course::Standings standings(assignment, book, std::move(records),
                                      course::absent_record(grade, spool), spool);
    const course::Publication publication =
        course::publish(standings, {cohort.concerns, rules_.separator()}, folder, engine.pool());
    for (const std::string& warning : publication.warnings) {
      log::warning("{}", warning);
    }
    print(grade_summary(standings, publication, out_, context.style(STDOUT_FILENO)));
    return warn_of_judge_errors(standings);
  }

 private:
  intake::Cohort read_class(const Assignment& assignment, std::vector<Path> ignored) const {
    if (std::error_code absent; std::filesystem::equivalent(class_, out_, absent)) {
      throw InputError({out_}, "the results would be mixed with the hand-ins",
                       "Give --out a folder of its own.");
    }
    ignored.insert(ignored.end(), assignment.origins.begin(), assignment.origins.end());
    return intake::read_cohort(class_, {course::expected_files(assignment), ignored});
  }

  std::string problem_;
  std::string class_;
  std::string out_;
  RuleOptions rules_;
  std::optional<std::int64_t> fuzz_;
  std::optional<std::int64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> make_grade_command() {
  return std::make_unique<GradeCommand>();
}

}  // namespace judge::cli
