#include "course/grading.hpp"

#include "base/interrupt.hpp"
#include "base/log.hpp"

namespace judge::course {
namespace {

void blame_the_judge(SubmissionResult& result, const std::string& reason) {
  result.verdict = Verdict::judge_error;
  for (TaskResult& task : result.tasks) {
    task.verdict = Verdict::judge_error;
    task.failure = {Verdict::judge_error, reason};
    for (CaseResult& test : task.cases) {
      test.verdict = Verdict::judge_error;
      test.message = reason;
    }
  }
}

}  // namespace

std::vector<std::string> expected_files(const Assignment& assignment) {
  std::vector<std::string> files;
  files.reserve(assignment.hand_ins.size());
  for (const HandIn& hand_in : assignment.hand_ins) {
    files.push_back(hand_in.file);
  }
  return files;
}

std::vector<Record> grade_parcels(std::span<const intake::Parcel> parcels,
                                  const Assignment& assignment, const GradeOne& grade, Pool& pool,
                                  Spool& spool, const std::function<void()>& on_graded) {
  const std::vector<std::string> expected = expected_files(assignment);
  std::vector<Record> records(parcels.size());
  pool.for_each(parcels.size(), [&](std::size_t i) {
    throw_if_interrupted();
    const intake::Parcel& parcel = parcels[i];
    log::debug("grading {}", parcel.who.id);
    const intake::Delivery delivery = intake::open_parcel(parcel, expected);
    SubmissionResult result = grade(delivery.submission);
    if (delivery.unreadable) {
      blame_the_judge(result, "the hand-in could not be read");
    }
    records[i] = make_record(std::move(result), delivery, spool);
    records[i].concerns.insert(records[i].concerns.end(), parcel.concerns.begin(),
                               parcel.concerns.end());
    on_graded();
  });
  return records;
}

Record absent_record(const GradeOne& grade, Spool& spool) {
  const intake::Delivery nothing{.submission = {.notes = {"Nothing was handed in."}}};
  return make_record(grade(nothing.submission), nothing, spool);
}

}  // namespace judge::course
