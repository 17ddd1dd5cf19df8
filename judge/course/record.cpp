#include "course/record.hpp"

#include <algorithm>

#include "course/pages/evidence_view.hpp"
#include "course/pages/submission_view.hpp"
#include "course/results_json.hpp"

namespace judge::course {
namespace {

TaskRecord task_record(const TaskResult& task, Spool& spool) {
  TaskRecord record{.verdict = task.verdict,
                    .score = task.score,
                    .was_run = !task.failure,
                    .lacks_file = task.file.empty(),
                    .refuted = task.counterexample.has_value(),
                    .trouble = task.failure ? task.failure->message : ""};
  for (std::uint32_t index = 0; index < task.cases.size(); ++index) {
    const CaseResult& test = task.cases[index];
    if (test.verdict == Verdict::judge_error) {
      record.verdict = Verdict::judge_error;
      record.trouble = record.trouble.empty() ? test.message : record.trouble;
    } else if (record.was_run && test.verdict != Verdict::accepted &&
               test.verdict != Verdict::skipped) {
      record.failed_cases.push_back(index);
    }
    if (!record.wrong_answer && test.wrong_output && test.evidence) {
      Html html;
      add_explanation(html, test, Reader::teacher);
      record.wrong_answer = {index, *test.wrong_output, spool.put(html.view())};
    }
  }
  return record;
}

}  // namespace

Record make_record(SubmissionResult result, const intake::Delivery& delivery, Spool& spool) {
  Record record{.sandbox = result.sandbox, .notes = result.notes, .concerns = delivery.concerns};
  for (const TaskResult& task : result.tasks) {
    record.tasks.push_back(task_record(task, spool));
  }
  record.judge_failed =
      result.verdict == Verdict::judge_error ||
      std::ranges::count(record.tasks, Verdict::judge_error, &TaskRecord::verdict) > 0;
  const Files& files = delivery.submission.files;
  record.has_spare_files = std::ranges::any_of(files, [&](const auto& file) {
    return std::ranges::count(result.tasks, file.first, &TaskResult::file) == 0;
  });
  record.json = spool.put(report_line(result));
  record.review_html = spool.put(submission_view(result, files, Reader::teacher).view());
  record.feedback_html =
      spool.put(submission_view(redacted(std::move(result)), files, Reader::student).view());
  return record;
}

}  // namespace judge::course
