#pragma once

#include <memory>
#include <string>

#include "grade/engine.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"
#include "model/task.hpp"

namespace judge::grade {

// Grades submissions to one assignment. Thread-safe; both arguments must outlive it.
class Grader {
 public:
  Grader(Engine& engine, const Assignment& assignment);
  ~Grader();

  // The result is not redacted, and does not depend on the number of jobs. A fault of the machine
  // becomes the verdict judge_error, so only Interrupted is thrown. May be called from inside a
  // loop of the engine's pool.
  SubmissionResult grade(const Submission& submission) const;
};

}  // namespace judge::grade
