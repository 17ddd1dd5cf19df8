#include "batch/attention.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "batch/missing_modules.hpp"
#include "batch/settling.hpp"
#include "batch/statistics.hpp"
#include "report/wording.hpp"

namespace judge::batch {
namespace {

struct Sentence {
  std::string text;
  bool is_settled = false;
};

// On tasks that did not run at all, where a look by the teacher may change the grade.
Sentence unrun_concern(const gradebook::Student& student, const Record& record) {
  const auto is_unrun = [](const TaskRecord& task) { return !task.was_run; };
  if (record.tasks.empty() || !std::ranges::all_of(record.tasks, is_unrun)) {
    const auto lacking = std::ranges::find_if(record.tasks, &TaskRecord::lacks_file);
    return {lacking != record.tasks.end() && record.has_spare_files
                ? fmt::format("A task has no file, though other files were handed in: {}.",
                              report::word(lacking->trouble))
                : "",
            are_set_by_teacher(student, record, &TaskRecord::lacks_file)};
  }
  const TaskRecord& first = record.tasks.front();
  return {fmt::format("Nothing could be run ({}): {}.", verdict_label(first.verdict),
                      report::word(first.trouble)),
          are_set_by_teacher(student, record, is_unrun)};
}

// Whether the teacher has set what a concern about the hand-in may have cost: the scores in doubt
// if there are any, and otherwise each one short of full marks.
bool is_hand_in_settled(const gradebook::Student& student, const Record& record) {
  const auto is_doubted = [&](const TaskRecord& task) { return is_in_doubt(record, task); };
  if (std::ranges::any_of(record.tasks, is_doubted)) {
    return are_set_by_teacher(student, record, is_doubted);
  }
  // A mark by hand says nothing of what the tests made of the hand-in.
  const auto sets = [&](const gradebook::Adjustment& row) {
    return row.set && (!row.task || *row.task < record.tasks.size());
  };
  return std::ranges::any_of(student.adjustments, sets) &&
         are_set_by_teacher(student, record, [](const TaskRecord& task) {
           return task.verdict != Verdict::accepted;
         });
}

// Likely slips in a table of marks. What is added may be a bonus, so it is not questioned.
std::vector<std::string> odd_marks(const Standings& standings, std::size_t index) {
  const gradebook::Grade& grade = standings.grades()[index];
  const std::vector<gradebook::TaskColumn>& columns = standings.book().rules.tasks;
  std::vector<std::string> texts;
  for (const gradebook::Adjustment& row : standings.student(index).adjustments) {
    const gradebook::TaskColumn* column = row.task ? &columns[*row.task] : nullptr;
    const Points maximum = column != nullptr ? column->maximum : standings.maximum();
    const std::optional<Points> score = row.task ? grade.score_of(*row.task) : grade.points;
    const bool is_manual = column != nullptr && column->manual;
    std::string text;
    if (score > maximum && (is_manual || row.set > maximum)) {
      text = fmt::format("The mark for {} is {}, above its weight of {}.",
                         column != nullptr ? column->id : "the total", to_string(*score),
                         to_string(maximum));
    } else if (is_manual && !score && row.add != Points() && grade.awaits_marking()) {
      text = fmt::format("Adding to {} does not mark it; set its points too.", column->id);
    }
    if (std::ranges::find(texts, text) == texts.end()) {
      texts.push_back(text);
    }
  }
  return texts;
}

// Grading runs no reference, so this is how a stale or mistyped answer shows.
std::vector<std::string> unpassed_case_concerns(const Standings& standings) {
  constexpr std::size_t fewest_students = 5;
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < standings.assignment().tasks.size(); ++i) {
    const Task& task = standings.assignment().tasks[i];
    if (const std::vector<HardCase> cases = unpassed_cases(standings, i, fewest_students);
        !cases.empty()) {
      texts.push_back(fmt::format(
          "Nobody passes {} of {}, first '{}'. 'judge verify' tells whether the reference does.",
          count_of(cases.size(), "case"), task.id, task.cases[cases.front().index].name));
    }
  }
  return texts;
}

std::vector<Sentence> sentences_about(const Standings& standings, std::size_t index) {
  const Record& record = standings.record(index);
  const gradebook::Student& student = standings.student(index);
  const gradebook::Grade& grade = standings.grades()[index];
  const bool has_grade = grade.points || grade.awaits_marking();
  const bool is_settled = has_grade && is_hand_in_settled(student, record);
  std::vector<Sentence> sentences;
  if (record.judge_failed) {
    sentences.push_back({judge_failure_of(standings, index), has_grade});
  }
  for (const Message& concern : record.concerns) {
    sentences.push_back({report::word(concern), is_settled});
  }
  if (student.hand_in && sentences.empty()) {
    sentences.push_back(unrun_concern(student, record));
  }
  for (std::size_t task = 0; task < record.tasks.size(); ++task) {
    if (record.tasks[task].refuted && record.tasks[task].verdict == Verdict::accepted) {
      sentences.push_back({fmt::format("Full marks on {}, yet wrong on a generated input.",
                                       standings.assignment().tasks[task].id),
                           is_set_by_teacher(student, task)});
    }
  }
  for (const std::string& text : odd_marks(standings, index)) {
    sentences.push_back({text});
  }
  // A doubt about lateness outlasts the tasks' scores.
  const bool is_decided =
      student.hand_in ? has_grade && is_set_by_teacher(student, std::nullopt) : is_settled;
  for (const std::string& concern : student.concerns) {
    sentences.push_back({concern, is_decided});
  }
  for (const std::string& obstacle : student.obstacles) {
    sentences.push_back({obstacle});
  }
  return sentences;
}

std::vector<std::string> texts_of(const std::vector<Sentence>& sentences, bool settled) {
  std::vector<std::string> texts;
  for (const Sentence& sentence : sentences) {
    if (sentence.is_settled == settled && !sentence.text.empty()) {
      texts.push_back(sentence.text);
    }
  }
  return texts;
}

}  // namespace

std::vector<std::string> concerns_about(const Standings& standings, std::size_t student) {
  return texts_of(sentences_about(standings, student), false);
}

std::vector<std::string> settled_concerns_about(const Standings& standings, std::size_t student) {
  return texts_of(sentences_about(standings, student), true);
}

std::string judge_failure_of(const Standings& standings, std::size_t student) {
  const std::vector<TaskRecord>& tasks = standings.record(student).tasks;
  const auto task = std::ranges::find(tasks, Verdict::judge_error, &TaskRecord::verdict);
  return fmt::format("{}: {}.",
                     !standings.grades()[student].tasks.empty()
                         ? "The grade is yours, since the judge failed"
                         : "No grade, because the judge failed",
                     task != tasks.end() ? report::word(task->trouble) : "see the results");
}

std::vector<Concern> gather_concerns(const Standings& standings,
                                     const std::vector<std::string>& general) {
  std::vector<Concern> concerns;
  concerns.reserve(general.size());
  for (const std::string& sentence : general) {
    concerns.push_back({.text = sentence});
  }
  if (const auto unmarked =
          std::ranges::count_if(standings.grades(), &gradebook::Grade::awaits_marking);
      unmarked > 0) {
    concerns.push_back(
        {.text = fmt::format("No grade yet for {}, since a manual task is not marked.",
                             count_of(static_cast<std::size_t>(unmarked), "student"))});
  }
  for (const std::string& sentence : missing_module_concerns(standings)) {
    concerns.push_back({.text = sentence});
  }
  for (const std::string& sentence : unpassed_case_concerns(standings)) {
    concerns.push_back({.text = sentence});
  }
  for (std::size_t i = 0; i < standings.size(); ++i) {
    if (const auto sentences = concerns_about(standings, i); !sentences.empty()) {
      concerns.push_back(
          {i, join(sentences, " "),
           !standings.grades()[i].points && !standings.grades()[i].awaits_marking()});
    }
  }
  std::ranges::stable_partition(concerns, &Concern::is_grave);
  return concerns;
}

}  // namespace judge::batch
