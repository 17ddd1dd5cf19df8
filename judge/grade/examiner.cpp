#include "grade/examiner.hpp"

#include "grade/cache_keys.hpp"
#include "grade/evidence.hpp"

namespace judge::grade {

Examiner::Examiner(Engine& /*engine*/, const Task& task) : task_(task) {}

std::optional<check::Difference> Examiner::compare(const std::vector<Answer>& accepted,
                                                   const Answer& answer) const {
  if (const Value* value = std::get_if<Value>(&answer)) {
    return check::compare_value(task_.comparison, *task_.function->returns, accepted, *value);
  }
  return check::compare_text(task_.comparison, accepted, std::get<Blob>(answer).view());
}

CaseResult Examiner::examine(const Program& program, const Case& test, const Run& run) const {
  CaseResult result{.name = test.name,
                    .max_score = test.points,
                    .hidden = test.hidden,
                    .usage = run.observation.usage};
  std::optional<check::Difference> difference;
  if (const std::optional<Failure>& failure = run.reading.failure) {
    result.verdict = failure->verdict;
    result.message = failure->message;
    result.place = failure->place;
  } else {
    difference = compare(test.accepted, run.answer());
    if (!difference) {
      result.verdict = Verdict::accepted;
      result.score = test.points;
      return result;
    }
    result.verdict = Verdict::wrong_answer;
    result.message = difference->message;
    result.wrong_output =
        run.reading.returned ? value_key(*run.reading.returned) : run.observation.output.digest();
  }
  result.evidence =
      std::make_shared<Evidence>(gather_evidence(program.language(), task_, test, run, difference));
  return result;
}

}  // namespace judge::grade
