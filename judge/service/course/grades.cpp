#include "service/course/grades.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "batch/pages/grade_view.hpp"
#include "batch/settling.hpp"
#include "gradebook/csv.hpp"
#include "gradebook/deadlines.hpp"
#include "gradebook/sheets.hpp"
#include "service/course/loaded_class.hpp"
#include "service/course/marks.hpp"
#include "service/course/terms.hpp"

namespace judge::service {
namespace {

// Those that the policy may count.
std::span<const HandIn> candidates_of(const Work& work, Counts counts) {
  const std::span<const HandIn> all = work.hand_ins;
  if (all.empty() || counts == Counts::best) {
    return all;
  }
  return counts == Counts::first ? all.first(1) : all.last(1);
}

report::StoredResult completed(report::StoredResult stored, const CourseAssignment& assignment,
                               std::int64_t id) {
  set_manual_tasks(stored.result, assignment.rules.tasks);
  add_opening(stored, assignment, id);
  return stored;
}

// The worksheet's time is that of the loaded hand-in, so it does not hold for one sent here.
gradebook::Student student_of(const CourseAssignment& assignment, const Work& work) {
  gradebook::Student student{.id = work.student->id, .name = work.student->name};
  const LoadedClass* loaded = assignment.loaded.get();
  if (const gradebook::Student* listed =
          loaded != nullptr ? loaded->student(student.id) : nullptr) {
    student.team = listed->team;
    student.moodle_folder = listed->moodle_folder;
    student.obstacles = listed->obstacles;
    if (work.hand_ins.empty() || loaded->hand_in(work.hand_ins.back().id) != nullptr) {
      student.roster_index = listed->roster_index;
      student.unsure = listed->unsure;
      student.concerns = listed->concerns;
    }
  } else if (loaded != nullptr && loaded->has_strangers && work.hand_ins.empty()) {
    student.unsure = true;
    student.concerns.emplace_back(
        "The download may have this student under another name. No grade was given.");
  }
  return student;
}

std::optional<std::size_t> row_in_roster(const CourseAssignment& assignment,
                                         const Person& student) {
  if (!assignment.loaded || !assignment.loaded->book.rules.roster) {
    return student.roster_index;
  }
  const gradebook::Student* listed = assignment.loaded->student(student.id);
  return listed != nullptr ? listed->roster_index : std::nullopt;
}

}  // namespace

bool fits(const CourseAssignment& assignment, const SubmissionResult& result) {
  return std::ranges::equal(result.tasks, assignment.absent.result.tasks,
                            [](const TaskResult& a, const TaskResult& b) {
                              return a.id == b.id && a.max_score == b.max_score;
                            });
}

Grades::Grades(const CourseAssignment& assignment, std::span<const Work> work,
               const ReadResult& read_result)
    : book_{.rules = assignment.rules} {
  std::vector<batch::Record> records;
  std::vector<Terms> terms;
  std::vector<const gradebook::Extension*> extensions;
  terms.reserve(work.size());
  extensions.reserve(work.size());
  for (const Work& one : work) {
    enrol(assignment, one, records);
    const auto& extension =
        terms.emplace_back(assignment, one.student->id, one.extension).extension();
    extensions.push_back(extension ? &*extension : nullptr);
  }
  gradebook::settle_lateness(book_, identities_, extensions);
  book_.concerns.clear();  // They are of times that are not known, and the server knows them all.
  if (assignment.loaded) {
    book_.concerns = assignment.loaded->book.concerns;
  }
  batch::keep_best_attempts(book_, records);
  for (std::size_t i = 0; i < work.size(); ++i) {
    if (const std::optional<std::int64_t> id = counted(i)) {
      const HandIn& hand_in = *std::ranges::find(work[i].hand_ins, *id, &HandIn::id);
      std::ranges::copy(hand_in.adjustments, std::back_inserter(book_.students[i].adjustments));
      book_.students[i].comments = hand_in.comments;
    }
  }
  batch::settle_register(book_, records);
  for (std::size_t i = 0; i < work.size(); ++i) {
    gradebook::Student& student = book_.students[i];
    student.roster_index = row_in_roster(assignment, *work[i].student);
    if (read_result && student.hand_in) {
      const std::int64_t id = ids_[*student.hand_in];
      const report::StoredResult stored =
          is_waiting_[i] ? assignment.absent : completed(read_result(id), assignment, id);
      records[*student.hand_in] = batch::make_record(stored, spool_);
      batch::fit_to_cases(records[*student.hand_in], stored.result, assignment.problem->assignment);
    }
  }
  standings_.emplace(assignment.problem->assignment, book_, std::move(records),
                     read_result ? batch::make_record(assignment.absent, spool_)
                                 : batch::summary_record(assignment.absent),
                     spool_);
  standings_->set_lexers(assignment.lexers);
}

void Grades::enrol(const CourseAssignment& assignment, const Work& work,
                   std::vector<batch::Record>& records) {
  gradebook::Student& student = book_.students.emplace_back(student_of(assignment, work));
  if (const auto found = assignment.adjustments.find(student.id);
      found != assignment.adjustments.end()) {
    student.adjustments = found->second;
  }
  std::ranges::copy(work.adjustments, std::back_inserter(student.adjustments));
  std::erase_if(student.adjustments, [&](const Adjustment& adjustment) {
    return work.withholds_marks && is_of_manual_task(adjustment, book_.rules.tasks);
  });
  bool is_waiting = false;
  for (const HandIn& hand_in : candidates_of(work, book_.rules.policy.counts)) {
    const bool is_known = hand_in.summary && fits(assignment, hand_in.summary->result);
    is_waiting |= !is_known;
    const auto [record, is_new] = record_of_.emplace(hand_in.id, records.size());
    student.hand_in = record->second;
    student.attempts.push_back({record->second});
    if (is_new) {
      const LoadedHandIn* loaded =
          assignment.loaded ? assignment.loaded->hand_in(hand_in.id) : nullptr;
      const bool is_as_loaded =
          loaded != nullptr && assignment.loaded->hand_in(work.hand_ins.back().id) != nullptr;
      records.push_back(batch::summary_record(
          is_known ? completed(*hand_in.summary, assignment, hand_in.id) : assignment.absent));
      identities_.push_back(is_as_loaded ? loaded->who
                                         : intake::Identity{.id = student.id,
                                                            .name = student.name,
                                                            .handed_in = iso_time(hand_in.time)});
      ids_.push_back(hand_in.id);
    }
  }
  student.unsure |= is_waiting;
  is_waiting_.push_back(is_waiting);
}

std::optional<std::int64_t> Grades::counted(std::size_t student) const {
  const std::optional<std::size_t>& hand_in = book_.students[student].hand_in;
  return hand_in && !is_waiting_[student] ? std::optional(ids_[*hand_in]) : std::nullopt;
}

std::string Grades::grades_csv() const {
  return gradebook::to_csv(gradebook::grades_table(book_, standings_->grades(), ','));
}

report::Marking Grades::marking(std::size_t student) const {
  return batch::marking_of(book_.students[student], of(student), book_.rules);
}

void Grades::add_account(report::Html& html, std::size_t student) const {
  batch::add_grade_account(html, *standings_, student);
}

}  // namespace judge::service
