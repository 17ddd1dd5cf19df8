#include "batch/published_results.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "base/sifted_json.hpp"
#include "base/strings.hpp"
#include "batch/publish.hpp"
#include "gradebook/grade.hpp"
#include "gradebook/words.hpp"

namespace judge::batch {
namespace {

using ResultsJson = nlohmann::json;

[[noreturn]] void refuse_results(const std::string& file) {
  throw InputError({file}, "this is not the results.json of a class, or it is damaged",
                   "Name the --out folder of 'judge grade' or 'judge merge'.");
}

Points points_in(const ResultsJson& number) {
  const double points = number.get<double>();
  if (!(std::abs(points) <= 1e7)) {
    throw std::out_of_range("points");
  }
  return Points::of(points);
}

// Release 1 tells adjustments only in words.
std::optional<Points> grade_on_time(const ResultsJson& student) {
  static const RE2 change(R"((?s)(.*?): (set to |\+)?(-?\d{1,7}(?:\.\d+)?)(?: \(.*\))?)");
  gradebook::Rules rules;
  std::vector<Points> scores;
  for (const ResultsJson& task : student.at("tasks")) {
    rules.tasks.push_back({task.at("id").get<std::string>()});
    scores.push_back(points_in(task.at("score")));
  }
  gradebook::Student who{.hand_in = 0};
  for (const ResultsJson& line : student.at("adjustments")) {
    std::string target;
    std::string kind;
    double points = 0;
    if (!RE2::FullMatch(line.get<std::string>(), change, &target, &kind, &points) ||
        (kind.empty() && points >= 0)) {
      continue;
    }
    gradebook::Adjustment adjustment;
    if (const auto task = std::ranges::find(rules.tasks, target, &gradebook::TaskColumn::id);
        task != rules.tasks.end()) {
      adjustment.task = task - rules.tasks.begin();
    } else if (target != "total") {
      continue;
    }
    (kind == "set to " ? adjustment.set.emplace() : adjustment.add) = Points::of(points);
    who.adjustments.push_back(adjustment);
  }
  return gradebook::make_grade(who, scores, rules).points;
}

// Release 1 kept no policy, so late days help only if they cover all the lateness. Its status has
// the two largest units of that: "1 week 2 days" has hours to follow.
void read_lateness_of_release_1(const ResultsJson& student, gradebook::Outcome& outcome) {
  const auto status = student.at("status").get<std::string>();
  constexpr std::string_view opening = "late by ";
  const auto span = status.starts_with(opening)
                        ? gradebook::parse_span(status.substr(opening.size()))
                        : std::nullopt;
  outcome.late_days = gradebook::late_days({.is_late = true, .by = span}, {}) +
                      (contains(status, "week") && contains(status, "day") ? 1 : 0);
  if (outcome.grade && outcome.late_days <= gradebook::most_late_days &&
      points_in(student.at("late_penalty")) > Points()) {
    outcome.with_late_days.assign(static_cast<std::size_t>(outcome.late_days), *outcome.grade);
    outcome.with_late_days.back() = grade_on_time(student).value_or(*outcome.grade);
  }
}

gradebook::Outcome outcome_in(const ResultsJson& student) {
  gradebook::Outcome outcome{.why_open = student.at("status").get<std::string>()};
  if (!student.at("grade").is_null()) {
    outcome.grade = points_in(student.at("grade"));
  }
  if (student.contains("late_days")) {
    outcome.late_days = std::clamp(student.at("late_days").get<int>(), 0, 100'000);
    for (const ResultsJson& grade : student.at("with_late_days")) {
      outcome.with_late_days.push_back(points_in(grade));
    }
  } else if (student.at("late").get<bool>()) {
    read_lateness_of_release_1(student, outcome);
  }
  return outcome;
}

// The files beside results.json are the teacher's to edit or delete, so one that cannot be read
// only tells nothing.
std::optional<gradebook::Table> table_beside(const Path& file) {
  try {
    return gradebook::parse_table(read_file(file).view(), file);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// The results list the roster's students first, in its order.
void add_roster_codes(const Path& folder, gradebook::AssignmentResults& results) {
  const std::optional<gradebook::Table> table = table_beside(folder / roster_file);
  gradebook::Roster roster;
  try {
    roster = table ? gradebook::recognise_roster(*table, {.takes_grades = false}) : roster;
  } catch (const InputError&) {
    return;
  }
  results.is_from_moodle = results.is_from_moodle || roster.source == intake::Source::moodle;
  std::vector<gradebook::AssignmentResults::Entry>& entries = results.entries;
  const std::size_t count = roster.students.size();
  // Somebody may have sorted the sheet since, and namesakes would then change places unseen.
  for (std::size_t i = 0; i < count; ++i) {
    const bool has_other_number = roster.source == intake::Source::moodle && !roster.group &&
                                  i < entries.size() && roster.id_of(i) != entries[i].id;
    if (i >= entries.size() || has_other_number ||
        (!roster.name.empty() && !gradebook::names_agree(roster.name_of(i), entries[i].name))) {
      return;
    }
  }
  for (std::size_t i = 0; i < count && !roster.name.empty(); ++i) {
    entries[i].codes = gradebook::lasting_codes(roster, i);
  }
}

void open_edited_grades(const Path& folder, gradebook::AssignmentResults& results) {
  const std::optional<gradebook::Table> table = table_beside(folder / grades_file);
  if (!table || table->rows.empty()) {
    return;
  }
  // A task may be called "total" too, and its column comes first.
  const std::vector<std::string>& header = table->rows[0].cells;
  const auto last = std::find(header.rbegin(), header.rend(), "total");
  if (last == header.rend()) {
    return;
  }
  std::map<std::string, std::string_view, std::less<>> totals;
  for (const gradebook::Row& row : table->rows) {
    totals.emplace(row.at(0), row.at(header.rend() - last - 1));
  }
  for (gradebook::AssignmentResults::Entry& entry : results.entries) {
    const auto cell = totals.find(entry.id);
    const auto shown = cell == totals.end() ? std::nullopt : gradebook::parse_decimal(cell->second);
    const std::optional<Points>& grade = entry.outcome.grade;
    if (shown && (!grade || std::abs(*shown - grade->to_double()) > 0.0051)) {
      entry.outcome = {.why_open = "changed in grades.csv, but not in the adjustments",
                       .late_days = entry.outcome.late_days};
    }
  }
}

}  // namespace

gradebook::AssignmentResults parse_results(std::string_view json, const std::string& file) {
  const auto is_read = [](std::string_view key) {
    return key != "cases" && key != "counterexample";
  };
  gradebook::AssignmentResults results;
  try {
    const ResultsJson top =
        parse_sifted_json(json, {.keeps_key = is_read, .deepest = 8}).value_or(nullptr);
    if (top.at("format") != 1) {
      throw InputError({file}, "these results are of a format that this judge does not know",
                       "Use the version of the judge that wrote them.");
    }
    for (const ResultsJson& student : top.at("students").get_ref<const ResultsJson::array_t&>()) {
      results.assignment = {.id = student.at("problem").get<std::string>(),
                            .maximum = points_in(student.at("max_score"))};
      results.entries.push_back({.id = student.at("id").get<std::string>(),
                                 .name = student.at("name").get<std::string>(),
                                 .outcome = outcome_in(student)});
    }
  } catch (const ResultsJson::exception&) {
    refuse_results(file);
  } catch (const std::out_of_range&) {
    refuse_results(file);
  }
  if (results.entries.empty()) {
    throw InputError({file}, "these results list no student", "Leave them out.");
  }
  return results;
}

gradebook::AssignmentResults read_results(const Path& path) {
  std::error_code ignored;
  const bool is_folder = is_directory(path, ignored);
  const Path file = is_folder ? path / results_file : path;
  if (is_folder && !exists(file, ignored)) {
    throw InputError({path}, fmt::format("this folder has no {}", results_file),
                     "Name the --out folder of 'judge grade'. Shards need 'judge merge' first.");
  }
  if (const auto size = file_size(file, ignored);
      !ignored && std::cmp_greater(size, max_results_size.bytes)) {
    throw InputError({file}, "these results are larger than " + to_string(max_results_size),
                     "Check that it is the right file.");
  }
  gradebook::AssignmentResults results = parse_results(read_file(file).view(), file);
  const Path folder = file.parent_path();
  results.is_from_moodle = exists(folder / zip_file, ignored);
  add_roster_codes(folder, results);
  open_edited_grades(folder, results);
  return results;
}

}  // namespace judge::batch
