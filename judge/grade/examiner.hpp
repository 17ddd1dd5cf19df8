#pragma once

#include <memory>
#include <optional>

#include "check/compare.hpp"
#include "grade/engine.hpp"
#include "grade/program.hpp"
#include "model/result.hpp"
#include "model/task.hpp"

namespace judge::grade {

// The task's function, or null for a program.
inline const Signature* function_of(const Task& task) {
  return task.function ? &*task.function : nullptr;
}

// Decides what single runs of one task are worth. Thread-safe; its arguments must outlive it.
class Examiner {
 public:
  Examiner(Engine& engine, const Task& task);

  const Task& task() const { return task_; }

  // The score is the case's own, before groups and weights. Throws JudgeError if the task's
  // checker fails.
  CaseResult examine(const Program& program, const Case& test, const Run& run) const;

  // Nothing if `answer` equals one of `accepted`. The checker is not asked.
  std::optional<check::Difference> compare(const std::vector<Answer>& accepted,
                                           const Answer& answer) const;

 private:
  const Task& task_;
};

}  // namespace judge::grade
