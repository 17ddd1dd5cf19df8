#include "contest/examples.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grade/task_run.hpp"

namespace judge::contest {

std::string obstacle_to(const PackageProgram& source) {
  const language::Language* language = language::language_of_file(source.program.main);
  if (!source.obstacle.empty() || language == nullptr || language->find_toolchain()) {
    return source.obstacle;
  }
  return fmt::format("{} is not installed", language->description().name);
}

TaskResult grade_example(grade::Engine& engine, const grade::Examiner& examiner,
                         const PackageProgram& source) {
  return grade::run_task(
      engine.pool(), examiner,
      grade::build_solution(engine, examiner.task(), source.program, grade::Caching::on));
}

bool has_passed(const CaseResult& test) {
  return test.verdict == Verdict::accepted || test.passed_in_part;
}

Duration slowest_run(const TaskResult& result) {
  Duration slowest{};
  for (const CaseResult& test : result.cases) {
    slowest = std::max(slowest, test.usage.cpu);
  }
  return slowest;
}

}  // namespace judge::contest
