#include "batch/statistics.hpp"

#include <algorithm>

namespace judge::batch {
namespace {

std::vector<HardCase> failures_by_case(const Standings& standings, std::size_t task) {
  std::vector<HardCase> cases(standings.assignment().tasks[task].cases.size());
  std::size_t ran = 0;
  for (std::size_t i = 0; i < standings.size(); ++i) {
    const TaskRecord& record = standings.record(i).tasks[task];
    if (!record.was_run) {
      continue;
    }
    ++ran;
    for (const FailedCase& test : record.failed_cases) {
      ++cases[test.index].failed;
    }
    for (const std::uint32_t index : record.untried_cases) {
      ++cases[index].untried;
    }
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    HardCase& test = cases[index];
    test = {task, index, test.failed, ran - test.untried, test.untried};
  }
  std::erase_if(cases, [](const HardCase& test) { return test.failed == 0; });
  return cases;
}

void keep_hardest(std::vector<HardCase>& cases, std::size_t most) {
  std::ranges::stable_sort(cases, [](const HardCase& a, const HardCase& b) {
    return a.failed * b.tried > b.failed * a.tried;
  });
  cases.resize(std::min(cases.size(), most));
}

}  // namespace

Overview overview_of(const Standings& standings) {
  constexpr std::size_t tenths = 10;
  Overview overview{.histogram = std::vector<std::size_t>(tenths + 1)};
  const double maximum = standings.maximum().to_double();
  std::vector<Points> grades;
  Points sum;
  for (std::size_t i = 0; i < standings.size(); ++i) {
    const auto& grade = standings.grades()[i].points;
    overview.handed_in += standings.student(i).hand_in ? 1 : 0;
    if (standings.student(i).hand_in && grade) {
      sum += grades.emplace_back(*grade);
      const double share = grade->to_double() >= maximum ? 1 : grade->to_double() / maximum;
      ++overview.histogram[static_cast<std::size_t>(share * tenths + 1e-9)];
    }
  }
  overview.graded = grades.size();
  overview.full_marks = overview.histogram.back();
  if (!grades.empty()) {
    std::ranges::sort(grades);
    overview.mean = sum.scaled(1.0 / static_cast<double>(grades.size()));
    overview.median = (grades[(grades.size() - 1) / 2] + grades[grades.size() / 2]).scaled(0.5);
  }
  return overview;
}

std::vector<HardCase> unpassed_cases(const Standings& standings, std::size_t task,
                                     std::size_t fewest) {
  std::vector<HardCase> cases = failures_by_case(standings, task);
  std::erase_if(cases,
                [&](const HardCase& test) { return test.failed < std::max(test.tried, fewest); });
  return cases;
}

HardCases hardest_cases(const Standings& standings, std::size_t most) {
  const std::size_t tasks = standings.assignment().tasks.size();
  HardCases found;
  for (std::size_t task = 0; task < tasks; ++task) {
    std::vector<HardCase> cases = failures_by_case(standings, task);
    found.failed_by_anyone += cases.size();
    found.most_of_a_task = std::max<std::size_t>(2, (most + tasks - 1) / tasks);
    keep_hardest(cases, found.most_of_a_task);
    found.hardest.insert(found.hardest.end(), cases.begin(), cases.end());
  }
  keep_hardest(found.hardest, most);
  return found;
}

}  // namespace judge::batch
