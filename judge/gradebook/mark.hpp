#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/register.hpp"

namespace judge::gradebook {

// A student's result under the policy.
struct Mark {
  std::vector<Points> tasks;    // with their adjustments; empty if there is no grade
  Points penalty;               // for lateness
  Points adjustment;            // of the total
  std::optional<Points> grade;  // the tasks' sum, less the penalty, plus the adjustment
  std::string status;  // "graded", "late by 2 hours", "nothing handed in", "judge error"...
};

// `scores` has one for each task, and is absent if the judge failed on any of them.
Mark make_mark(const Student& student, const std::optional<std::vector<Points>>& scores,
               const Rules& rules);

// Each of the student's adjustments with its comment, as a line.
std::vector<std::string> adjustment_lines(const Student& student, const Rules& rules);

}  // namespace judge::gradebook
