#include "authoring/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <deque>

#include "authoring/generate.hpp"
#include "authoring/verify_cases.hpp"
#include "base/strings.hpp"
#include "compare/near_miss.hpp"
#include "counterexample/search.hpp"
#include "counterexample/shrink.hpp"
#include "grading/reviewer.hpp"
#include "grading/task_run.hpp"
#include "language/toolchain.hpp"
#include "report/text.hpp"
#include "report/wording.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t usual_inputs = 100;
// Students' solutions and machines are slower than the teacher's.
constexpr int time_margin = 3;

struct Solution {
  const TaskProgram* source;
  bool is_reference;
  std::optional<grading::Program> program;  // absent if its toolchain is
  TaskResult result;

  bool ran() const { return program && !result.failure; }
};

class Verifier {
 public:
  Verifier(const grading::Context& context, const Task& task, const VerifyOptions& options)
      : context_(context),
        task_(task),
        options_(options),
        inputs_(options.inputs.value_or(usual_inputs)),
        bench_(context, task),
        examiner_(context, task),
        series_(bench_, options.seed, inputs_),
        found_{.task = task.id,
               .cases = task.cases.size(),
               .references = task.authoring.references.size(),
               .time_limit = task.limits.time} {}

  Verification run() && {
    if (task_.suite() == nullptr) {
      find_duplicate_cases(task_, found_);
    }
    find_unanswered_steps(task_, found_);
    guarded([&] { find_invalid_cases(bench_, found_); });
    grade_solutions();
    if (task_.authoring.references.empty()) {
      found_.faults.push_back({task_.place,
                               "no reference solution shows that the answers are right",
                               "Put one in a folder reference/ beside task.yaml."});
    } else if (solutions_.front().ran()) {
      guarded([&] { check_generated_things(); });
    }
    if (found_.slowest * time_margin > task_.limits.time) {
      found_.faults.push_back(
          {task_.place,
           fmt::format("the time limit {} is less than {} times the {} that a reference took",
                       to_string(task_.limits.time), time_margin, to_string(found_.slowest)),
           "Raise limits.time, or make the largest cases smaller."});
    }
    if (disagree_ && !allows_ties()) {
      found_.warnings.push_back(
          {task_.place, "correct solutions disagree, and the task has neither any_of nor a checker",
           "If several answers are right, list them (generate.ties) or add a checker."});
    }
    return std::move(found_);
  }

 private:
  template <typename Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const grading::TaskProgramError& error) {
      found_.faults.push_back({task_.place, error.what(), report::word(error.detail())});
    }
  }

  bool allows_ties() const {
    return task_.checker || task_.interactor || task_.suite() != nullptr || task_.authoring.ties ||
           std::ranges::any_of(task_.cases,
                               [](const Case& test) { return test.accepted().size() > 1; });
  }

  void grade_solutions() {
    for (const TaskProgram& source : task_.authoring.references) {
      solutions_.push_back({&source, true});
    }
    for (const TaskProgram& source : task_.authoring.wrong) {
      solutions_.push_back({&source, false});
    }
    context_.jobs().for_each(solutions_.size(), [this](std::size_t i) {
      Solution& solution = solutions_[i];
      const language::Language* language = context_.languages().of_file(solution.source->main);
      if (language == nullptr || language->find_toolchain()) {
        solution.program.emplace(
            grading::build_solution(context_, task_, *solution.source, grading::Caching::on));
        solution.result = examiner_.grade(*solution.program);
        grading::Reviewer(context_, {&task_}, grading::Reviewer::Subject::reference)
            .review(examiner_, *solution.program, solution.result);
      }
    });
    for (const Solution& solution : solutions_) {
      review(solution);
    }
  }

  void review(const Solution& solution) {
    const Place place{solution.source->path};
    const TaskResult& result = solution.result;
    if (!solution.program) {
      const language::Description& about =
          context_.languages().of_file(solution.source->main)->description();
      found_.warnings.push_back({place, "skipped, because " + language::missing_toolchain(about)});
    } else if (result.verdict == Verdict::rule_broken && solution.is_reference) {
      found_.faults.push_back({place, "it breaks a rule: " + report::word(result.failure->message),
                               "Mend the reference, or change 'rules'."});
    } else if (result.failure && result.verdict != Verdict::rule_broken) {
      found_.faults.push_back({place, "it cannot be run: " + report::word(result.failure->message),
                               report::full_detail(*result.failure)});
    } else if (result.verdict == Verdict::judge_error) {
      const CaseResult& test =
          *std::ranges::find(result.cases, Verdict::judge_error, &CaseResult::verdict);
      if (!grading::blames_task_program(test.message)) {
        throw JudgeError(report::word(test.message));
      }
      found_.faults.push_back(
          {task_.steps() != nullptr ? task_.cases[&test - result.cases.data()].place : place,
           fmt::format("on '{}' {}", test.name, report::word(test.message)), picture_of(test)});
    } else if (solution.is_reference) {
      review_reference(solution);
    } else {
      review_wrong(solution);
    }
  }

  static std::string picture_of(const CaseResult& test) {
    return (test.evidence ? report::draw_evidence(*test.evidence, {}, 0, Message::text("it gives"))
                          : "") +
           report::word(test.staff_message);
  }

  void review_reference(const Solution& reference) {
    const std::vector<CaseResult>& cases = reference.result.cases;
    const auto failed = [](const CaseResult& test) { return test.verdict != Verdict::accepted; };
    for (const CaseResult& test : cases) {
      found_.slowest = std::max(found_.slowest, test.usage.cpu);
    }
    for (const Deduction& deduction : reference.result.deductions) {
      found_.faults.push_back({{reference.source->path},
                               fmt::format("it loses points for {}: {}", deduction.kind,
                                           report::word(deduction.findings.front().message)),
                               "Mend the reference or the task's own code, or change 'deduct'."});
    }
    const auto first = std::ranges::find_if(cases, failed);
    if (first == cases.end()) {
      return;
    }
    const Case& test = task_.cases[first - cases.begin()];
    const bool is_first = &reference == &solutions_.front();
    const bool differs = first->verdict == Verdict::wrong_answer;
    disagree_ =
        disagree_ || (differs && std::ranges::any_of(solutions_, [](const Solution& other) {
                        return other.is_reference && other.result.verdict == Verdict::accepted;
                      }));
    found_.faults.push_back(
        {test.place,
         fmt::format("the reference {} fails {}, first '{}': {}: {}", reference.source->path,
                     count_of(std::ranges::count_if(cases, failed), "case"), test.name,
                     verdict_label(first->verdict), report::word(first->message)),
         picture_of(*first) + (is_first && differs ? cure_of_answer(test) : "")});
  }

  std::string cure_of_answer(const Case& test) const {
    if (is_generated(task_, test)) {
      return "The stored answer is not current: run 'judge generate'.";
    }
    const Blob* text =
        test.accepted().empty() ? nullptr : std::get_if<Blob>(&test.accepted().front());
    if (text != nullptr && compare::echoes_input(test.stimulus.input.view(), text->view())) {
      return "The answer looks copied from a terminal, which shows what is typed. A program's "
             "output does not hold its input, so take that out of the answer.";
    }
    return "";
  }

  void review_wrong(const Solution& wrong) {
    Catch& caught = found_.catches.emplace_back(Catch{.solution = wrong.source->path});
    for (const CaseResult& test : wrong.result.cases) {
      if (test.verdict != Verdict::accepted && test.verdict != Verdict::skipped) {
        caught.cases.push_back(test.name);
      }
    }
    for (const Deduction& deduction : wrong.result.deductions) {
      caught.cases.push_back(deduction.kind);
    }
    if (caught.cases.empty()) {
      found_.faults.push_back(
          {{caught.solution},
           "this wrong solution passes every case",
           "Add a case that catches it; 'judge generate --keep FILE' looks for one."});
    }
  }

  void check_generated_things() {
    if (task_.authoring.ties) {
      find_stale_ties(bench_, found_);
    }
    if (!bench_.has_generator()) {
      return;
    }
    find_stale_generated_inputs(bench_, found_);
    check_generated_inputs();
    for (const Solution& solution : solutions_) {
      // The first reference is compared with itself only where that can tell something.
      const bool is_oracle = &solution == &solutions_.front() && !task_.checker &&
                             !task_.authoring.ties && task_.authoring.references.size() > 1;
      if (solution.ran() && solution.is_reference && !is_oracle) {
        compare_reference(solution);
      } else if (solution.ran() && !solution.is_reference && options_.inputs &&
                 solution.result.deductions.empty()) {
        refute(solution);
      }
    }
  }

  void check_generated_inputs() {
    for (std::vector<const counterexample::Trial*> batch;
         !(batch = series_.from(found_.generated_inputs)).empty();) {
      found_.generated_inputs += batch.size();
      std::vector<Stimulus> inputs(batch.size());
      std::ranges::transform(batch, inputs.begin(), [](const counterexample::Trial* trial) {
        return trial->drawn().stimulus;
      });
      for (const std::optional<std::string>& refusal : bench_.refusals(inputs)) {
        if (refusal) {
          found_.faults.push_back({task_.place, "the generator gives an invalid input: " + *refusal,
                                   "Mend the generator, or the validator if it is too strict."});
          return;
        }
      }
    }
  }

  counterexample::Finding search_against(const Solution& solution) {
    return counterexample::search(bench_, series_, examiner_, *solution.program,
                                  {.budget = counterexample::budget_for(inputs_)});
  }

  void compare_reference(const Solution& reference) {
    const counterexample::Finding finding = search_against(reference);
    if (finding.counterexample) {
      const CaseResult& result = finding.counterexample->result;
      disagree_ = disagree_ || result.verdict == Verdict::wrong_answer;
      found_.faults.push_back(
          {{reference.source->path},
           fmt::format("it disagrees with {} on a generated input: {}",
                       solutions_.front().source->path, report::word(result.message)),
           picture_of(result)});
    } else {
      found_.generated_inputs = std::min(found_.generated_inputs, finding.tried);
    }
  }

  void refute(const Solution& wrong) {
    const auto start = std::chrono::steady_clock::now();
    const counterexample::Finding finding = search_against(wrong);
    const auto time =
        std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
    const auto caught = std::ranges::find(found_.catches, wrong.source->path, &Catch::solution);
    if (caught != found_.catches.end()) {
      caught->search = {
          .found = finding.counterexample.has_value(),
          .tried = finding.tried,
          .first_size = finding.first_size,
          .shrunk_size = finding.counterexample
                             ? counterexample::size_of(finding.counterexample->stimulus)
                             : 0,
          .steps = finding.counterexample ? finding.counterexample->stimulus.steps.size() : 0,
          .time = time};
    }
  }

  const grading::Context& context_;
  const Task& task_;
  const VerifyOptions& options_;
  std::size_t inputs_;
  counterexample::Workbench bench_;
  grading::Examiner examiner_;
  counterexample::InputSeries series_;
  std::deque<Solution> solutions_;  // the references first
  bool disagree_ = false;
  Verification found_;
};

}  // namespace

Verification verify(const grading::Context& context, const Task& task,
                    const VerifyOptions& options) {
  return Verifier(context, task, options).run();
}

}  // namespace judge::authoring
