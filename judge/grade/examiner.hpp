#pragma once

#include <optional>
#include <vector>

#include "check/compare.hpp"
#include "grade/contest/referee.hpp"
#include "grade/engine.hpp"
#include "grade/program.hpp"
#include "grade/task_program.hpp"
#include "kit/protocol.hpp"
#include "model/result.hpp"
#include "model/task.hpp"

namespace judge::grade {

// Decides what single runs of one task are worth. Thread-safe; its arguments must outlive it.
class Examiner {
 public:
  Examiner(Engine& engine, const Task& task);

  const Task& task() const { return task_; }

  // Runs the program on the case. The score is the case's own, before groups and weights. A
  // checker that fails gives the verdict judge_error; a fault of the machine is thrown.
  CaseResult examine(const Program& program, const Case& test) const;

  struct Examined {
    Run run;
    CaseResult result;
  };
  Examined examine(const Program& program, const Case& test, const Limits& limits,
                   Caching caching) const;

  // Nothing if `answer` equals one of `accepted`. The checker is not asked.
  std::optional<check::Difference> compare(const std::vector<Answer>& accepted,
                                           const Answer& answer) const;

 private:
  struct Decision {
    kit::Ruling ruling;
    std::optional<check::Difference> difference;
    std::optional<Ruling> of_referee;  // replaces the first
  };
  Examined converse(const Program& program, const Case& test, const Limits& limits) const;
  Decision decide(const Case& test, const Answer& answer, Caching caching) const;
  CaseResult assess(const Program& program, const Case& test, const Run& run,
                    Caching caching) const;

  const Task& task_;
  Caching caching_;
  std::optional<KitProgram> checker_;
  std::optional<Referee> referee_;  // a checker of any other protocol
  std::optional<Referee> interactor_;
};

}  // namespace judge::grade
