#include "authoring/verify_cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "authoring/generate.hpp"
#include "compare/compare.hpp"
#include "grading/cache_keys.hpp"

namespace judge::authoring {

void find_duplicate_cases(const Task& task, Verification& found) {
  // Subtasks may share an input on purpose.
  std::map<std::pair<std::string, Digest>, const Case*> first_with;
  for (const Case& test : task.cases) {
    const auto [first, is_new] =
        first_with.try_emplace({test.group, grading::stimulus_key(test.stimulus)}, &test);
    if (!is_new) {
      found.faults.push_back(
          {test.place,
           fmt::format("the case '{}' is a duplicate of '{}'", test.name, first->second->name),
           "Remove one; to make an input count more, give it more points."});
    }
  }
}

void find_unanswered_steps(const Task& task, Verification& found) {
  for (const Case& test : task.cases) {
    const std::vector<StepCode>& code = test.stimulus.steps;
    for (std::size_t i = 0; i < std::min(code.size(), test.steps.size()); ++i) {
      if (code[i].is_eval && test.steps[i].expectations.empty()) {
        found.warnings.push_back(
            {test.place, fmt::format("step {} of '{}' accepts any value", i + 1, test.name),
             "Run 'judge generate', give it 'returns', or make it a 'run'."});
        break;
      }
    }
  }
}

void find_invalid_cases(const counterexample::Workbench& bench, Verification& found) {
  const std::vector<Case>& cases = bench.task().cases;
  std::vector<Stimulus> inputs(cases.size());
  std::ranges::transform(cases, inputs.begin(), &Case::stimulus);
  const std::vector<std::optional<std::string>> refusals = bench.refusals(inputs);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (refusals[i]) {
      found.faults.push_back(
          {cases[i].place,
           fmt::format("the input of '{}' is invalid: {}", cases[i].name, *refusals[i]),
           "Mend the case, or the validator if it is too strict."});
    }
  }
}

void find_stale_ties(const counterexample::Workbench& bench, Verification& found) {
  const std::vector<Case>& cases = bench.task().cases;
  std::vector<std::vector<Answer>> current(cases.size());
  bench.jobs().for_each(cases.size(),
                        [&](std::size_t i) { current[i] = bench.answered(cases[i]).accepted(); });
  const auto count_lacking = [&](const std::vector<Answer>& among,
                                 const std::vector<Answer>& answers) {
    return std::ranges::count_if(answers, [&](const Answer& answer) {
      return compare::compare_text(bench.task().comparison, among, std::get<Blob>(answer).view())
          .has_value();
    });
  };
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (cases[i].accepted().empty() || current[i].empty() ||
        !std::holds_alternative<Blob>(cases[i].accepted().front())) {
      continue;
    }
    const auto lacking = count_lacking(cases[i].accepted(), current[i]);
    const auto surplus = count_lacking(current[i], cases[i].accepted());
    if (lacking + surplus > 0) {
      found.faults.push_back(
          {cases[i].place,
           fmt::format(
               "the stored answers of '{}' are not current: they lack {} that the reference "
               "lists, and have {} that it does not",
               cases[i].name, lacking, surplus),
           "Run 'judge generate', or correct a typed case."});
    }
  }
}

void find_stale_generated_inputs(const counterexample::Workbench& bench, Verification& found) {
  const Task& task = bench.task();
  std::vector<Case> stored = task.cases;
  std::erase_if(stored, [&task](const Case& test) { return !is_generated(task, test); });
  if (!stored.empty() && !std::ranges::equal(stored, plan_generated_cases(bench), {},
                                             &Case::stimulus, &Case::stimulus)) {
    found.warnings.push_back({{task.authoring.generated_path},
                              "the generator no longer gives these inputs",
                              "Run 'judge generate'."});
  }
}

}  // namespace judge::authoring
