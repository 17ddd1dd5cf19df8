#include "gradebook/register.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "gradebook/directory.hpp"
#include "gradebook/matching.hpp"
#include "gradebook/words.hpp"

namespace judge::gradebook {
namespace {

using intake::Identity;
using intake::Source;

Student rostered_student(const Roster& roster, std::size_t index, const Match& match,
                         const std::vector<Identity>& hand_ins) {
  Student student{.id = roster.id_of(index),
                  .name = roster.name_of(index),
                  .hand_in = match.hand_in,
                  .roster_index = index};
  if (!match.doubt.empty()) {
    student.unsure = true;
    student.concerns.push_back(match.doubt + " No grade was given.");
  }
  if (!match.hand_in) {
    return student;
  }
  const Identity& who = hand_ins[*match.hand_in];
  if (!match.as_team) {
    student.name = roster.name.empty() ? who.name : student.name;
    student.moodle_folder =
        student.id == who.id || roster.source != Source::moodle ? who.moodle_folder : "";
    student.id = who.id;
  }
  if (roster.source == Source::moodle && student.moodle_folder.empty()) {
    const std::string label = replace_all(join(words_of(student.name), " "), "_", " ");
    student.moodle_folder = fmt::format("{}_{}_assignsubmission_file", label, roster.id_of(index));
  }
  return student;
}

std::vector<Student> list_students(const std::vector<Identity>& hand_ins,
                                   std::optional<Roster>& roster) {
  std::vector<Student> students;
  std::vector<bool> listed(hand_ins.size());
  for (const Match& match : roster ? match_roster(*roster, hand_ins) : std::vector<Match>()) {
    students.push_back(rostered_student(*roster, students.size(), match, hand_ins));
    if (match.hand_in) {
      listed[*match.hand_in] = true;
    }
  }
  for (std::size_t h = 0; h < hand_ins.size(); ++h) {
    if (!listed[h]) {
      const Identity& who = hand_ins[h];
      students.push_back(
          {.id = who.id, .name = who.name, .hand_in = h, .moodle_folder = who.moodle_folder});
      if (roster) {
        students.back().concerns.emplace_back(
            "This hand-in matches nobody in the roster, so its grade is not in the filled sheet.");
      }
    }
  }
  return students;
}

// Those who handed in keep their ids.
void make_ids_unique(std::vector<Student>& students) {
  std::set<std::string> taken;
  for (const bool handed_in : {true, false}) {
    for (Student& student : students) {
      const std::string id = student.id;
      for (int copy = 2;
           student.hand_in.has_value() == handed_in && !taken.insert(student.id).second; ++copy) {
        student.id = fmt::format("{} ({})", id, copy);
      }
    }
  }
}

std::string_view time_cell(const Rules& rules, const Student& student) {
  const std::string_view cell =
      student.roster_index ? rules.roster->student(*student.roster_index).at(rules.roster->time)
                           : "";
  return std::ranges::any_of(cell, is_digit) ? cell : "";  // Moodle writes "-" for never
}

// One sheet spells all its dates alike, so 13/02/2026 settles 01/02/2026.
DateOrder order_of_dates(const Register& book) {
  std::set<DateOrder> seen;
  for (const Student& student : book.students) {
    seen.insert(evident_order(time_cell(book.rules, student)));
  }
  seen.erase(DateOrder::unknown);
  const DateOrder stated = book.rules.policy.date_order;
  return stated == DateOrder::unknown && seen.size() == 1 ? *seen.begin() : stated;
}

void settle_lateness(Register& book, const std::vector<Identity>& hand_ins,
                     const std::vector<const Extension*>& extensions) {
  const Policy& policy = book.rules.policy;
  const DateOrder order = policy.deadline ? order_of_dates(book) : DateOrder::unknown;
  std::vector<Student*> untimed;
  for (std::size_t i = 0; i < book.students.size(); ++i) {
    Student& student = book.students[i];
    if (!student.hand_in) {
      continue;
    }
    const Identity& who = hand_ins[*student.hand_in];
    if (const std::string_view time = time_cell(book.rules, student);
        policy.deadline && !time.empty()) {
      const Roster& roster = *book.rules.roster;
      const Place place{roster.table.file, roster.student(*student.roster_index).line};
      student.lateness = lateness_at(parse_moment(time, order, place), policy, extensions[i]);
    } else if (who.marked_late && extensions[i] != nullptr) {
      student.concerns.emplace_back(
          "Canvas marks this late but gives no time, so the extension was taken to cover it.");
    } else if (who.marked_late) {
      student.lateness.is_late = true;
      if (policy.per) {
        student.concerns.emplace_back(
            "Canvas marks this late but gives no time, so the penalty was taken only once.");
      }
    } else if (who.source != Source::canvas && (policy.deadline || policy.penalty)) {
      untimed.push_back(&student);
    }
  }
  if (untimed.size() ==
      static_cast<std::size_t>(std::ranges::count_if(
          book.students, [](const Student& student) { return student.hand_in.has_value(); }))) {
    book.concerns.emplace_back(
        "Nobody was counted as late. That takes a deadline in the policy and a roster with the "
        "times of hand-in; see --time-column.");
    return;
  }
  for (Student* student : untimed) {
    student->concerns.emplace_back(
        "The time of this hand-in is not known, so it counts as on time.");
  }
}

}  // namespace

Register make_register(const std::vector<Identity>& hand_ins, Rules rules) {
  Register book{.rules = std::move(rules)};
  book.students = list_students(hand_ins, book.rules.roster);
  make_ids_unique(book.students);
  if (book.rules.roster) {
    book.concerns = book.rules.roster->notes;
  }

  const Directory directory(book.students, hand_ins);
  yaml::Findings findings;
  std::vector<const Extension*> extensions(book.students.size());
  for (const Extension& extension : book.rules.policy.extensions) {
    for (const std::size_t i : directory.find(extension.student, extension.place, findings)) {
      if (std::exchange(extensions[i], &extension) != nullptr) {
        findings.error(extension.place, fmt::format("{} has two extensions", book.students[i].name),
                       "Keep one.");
      }
    }
  }
  for (const Adjustment& adjustment : book.rules.adjustments) {
    for (const std::size_t i : directory.find(adjustment.student, adjustment.place, findings)) {
      book.students[i].adjustments.push_back(adjustment);
    }
  }
  findings.throw_if_errors();
  settle_lateness(book, hand_ins, extensions);
  return book;
}

}  // namespace judge::gradebook
