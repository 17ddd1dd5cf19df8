// What is kept of one graded submission: its stored result, in a Spool so that a large class takes
// little memory, and a summary for what spans the class. It does not depend on the roster, the
// policy or any other submission.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/spool.hpp"
#include "intake/open_submission.hpp"
#include "model/task.hpp"
#include "report/stored_result.hpp"

namespace judge::batch {

// The `wrong_output` of an answer that was not kept, which is like no other.
inline constexpr Digest unknown_wrong_output;

// A case that a submission failed.
struct FailedCase {
  std::uint32_t index = 0;
  bool has_evidence = false;
  // Equal for the same wrong answer, wrong type, crash or limit. 0 if that is not known.
  std::uint64_t result = 0;
};

struct TaskRecord {
  Verdict verdict = Verdict::skipped;
  Points score;
  bool was_run = false;
  bool lacks_file = false;
  bool refuted = false;                      // by a counterexample
  Message trouble;                           // why it was not run, or what failed in the judge
  std::vector<FailedCase> failed_cases;      // none if it has no file or does not compile
  std::vector<std::uint32_t> untried_cases;  // skipped, or lost to a judge error
};

struct Record {
  Spool::Slot stored;
  std::vector<TaskRecord> tasks;
  bool judge_failed = false;
  bool has_spare_files = false;  // that no task used
  std::string sandbox;
  std::vector<Message> notes;
  std::vector<Message> concerns;  // for the teacher
  std::vector<std::string> missing_modules;
};

// Enough for a grade. Its result cannot be read back.
Record summary_record(const report::StoredResult& stored);
// Puts `stored` into the spool, and derives the summary from it.
Record make_record(const report::StoredResult& stored, Spool& spool);
Record make_record(SubmissionResult result, const Submission& submission, Spool& spool);

// For the record of a `result` that may be older than the tasks' cases: a case that does not stand
// in the same place in both counts as untried.
void fit_to_cases(Record& record, const SubmissionResult& result, const Assignment& assignment);

}  // namespace judge::batch
