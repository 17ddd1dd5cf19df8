#include "batch/record.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "batch/missing_modules.hpp"
#include "report/html/source_view.hpp"
#include "report/wording.hpp"

namespace judge::batch {
namespace {

// The message without what differs between two files that fail alike: the file's name, places in
// it, addresses, and the additions, which name more places.
std::string general_words(const Message& message, const std::string& file) {
  static const RE2 particulars(R"(\.\w+:[-\d(),:]+|\bline \d+|\b0x[[:xdigit:]]{6,})", RE2::Latin1);
  std::string words = report::word(Message(message.id, message.arguments));
  words = file.empty() ? words : replace_all(words, file, "file.ext");
  RE2::GlobalReplace(&words, particulars, "");
  return words;
}

std::uint64_t result_key(const CaseResult& test, const std::string& file) {
  if (test.wrong_output == unknown_wrong_output) {
    return 0;
  }
  const Digest digest = test.wrong_output ? *test.wrong_output
                                          : Hasher("wrong result")
                                                .add(verdict_id(test.verdict))
                                                .add(general_words(test.message, file))
                                                .add(test.transcript)
                                                .finish();
  std::uint64_t key = 0;
  for (const std::uint8_t byte : std::span(digest.bytes).first<sizeof key>()) {
    key = key << 8U | byte;
  }
  return key;
}

// A misnamed function or a crash on loading is a result. "Syntax error" says too little to be one.
bool gave_results(const TaskResult& task) {
  return !task.failure || (!task.file.empty() && task.failure->verdict != Verdict::compile_error);
}

TaskRecord task_record(const TaskResult& task) {
  TaskRecord record{.verdict = task.verdict,
                    .score = task.score,
                    .was_run = !task.failure,
                    .lacks_file = task.file.empty(),
                    .refuted = task.counterexample.has_value(),
                    .trouble = task.failure ? task.failure->message : Message()};
  for (std::uint32_t index = 0; index < task.cases.size(); ++index) {
    const CaseResult& test = task.cases[index];
    if (test.verdict == Verdict::judge_error) {
      record.verdict = Verdict::judge_error;
      record.trouble = record.trouble.empty() ? test.message : record.trouble;
    }
    if (test.verdict == Verdict::judge_error || test.verdict == Verdict::skipped) {
      record.untried_cases.push_back(index);
    } else if (test.verdict != Verdict::accepted && gave_results(task)) {
      record.failed_cases.push_back({index, test.evidence != nullptr, result_key(test, task.file)});
    }
  }
  return record;
}

}  // namespace

Record summary_record(const report::StoredResult& stored) {
  const SubmissionResult& result = stored.result;
  Record record{.sandbox = result.sandbox,
                .notes = result.notes,
                .concerns = stored.concerns,
                .missing_modules = missing_modules(result)};
  for (const TaskResult& task : result.tasks) {
    record.tasks.push_back(task_record(task));
  }
  record.judge_failed =
      result.verdict == Verdict::judge_error ||
      std::ranges::count(record.tasks, Verdict::judge_error, &TaskRecord::verdict) > 0;
  const auto is_spare = [&](const auto& file) {
    return std::ranges::count(result.tasks, file.first, &TaskResult::file) == 0;
  };
  record.has_spare_files = std::ranges::any_of(stored.sources.listed, is_spare) ||
                           std::ranges::any_of(stored.sources.unlisted, is_spare);
  return record;
}

Record make_record(const report::StoredResult& stored, Spool& spool) {
  Record record = summary_record(stored);
  record.stored = spool.put(report::to_bytes(stored));
  return record;
}

void fit_to_cases(Record& record, const SubmissionResult& result, const Assignment& assignment) {
  for (std::size_t task = 0; task < record.tasks.size(); ++task) {
    const std::vector<CaseResult>& then = result.tasks[task].cases;
    const std::vector<Case>& now = assignment.tasks[task].cases;
    const auto has_changed = [&](std::size_t index) {
      return index >= std::min(then.size(), now.size()) || then[index].name != now[index].name;
    };
    TaskRecord& fitted = record.tasks[task];
    std::erase_if(fitted.failed_cases,
                  [&](const FailedCase& test) { return has_changed(test.index); });
    std::erase_if(fitted.untried_cases, has_changed);
    for (std::uint32_t index = 0; index < now.size(); ++index) {
      if (has_changed(index)) {
        fitted.untried_cases.push_back(index);
      }
    }
  }
}

Record make_record(SubmissionResult result, const Submission& submission, Spool& spool) {
  report::Sources sources = report::sources_of(result, submission.files);
  return make_record({std::move(result), std::move(sources), submission.concerns}, spool);
}

}  // namespace judge::batch
