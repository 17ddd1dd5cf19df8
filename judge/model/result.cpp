#include "model/result.hpp"

namespace judge {

SubmissionResult redacted(SubmissionResult result) {
  for (TaskResult& task : result.tasks) {
    for (CaseResult& test : task.cases) {
      if (test.hidden) {
        // Time and memory go too: a program can spell its input in them.
        test = {.name = test.name,
                .verdict = test.verdict,
                .score = test.score,
                .max_score = test.max_score,
                .hidden = true};
      }
    }
  }
  return result;
}

}  // namespace judge
