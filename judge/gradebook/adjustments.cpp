#include "gradebook/adjustments.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "gradebook/calendar.hpp"
#include "gradebook/grade.hpp"
#include "gradebook/words.hpp"
#include "yaml/field.hpp"

namespace judge::gradebook {
namespace {

constexpr std::string_view student_headings = " student id name ";

// As spreadsheets and accountants write them: '+2, (1.5) or 1.5- for a deduction, 2 points.
std::optional<double> parse_points(std::string_view cell) {
  static const RE2 decorated(R"((?i)^'|[ \x{A0}]*(?:points?|pts?\.?)$)");
  static const RE2 negative(R"(^\(([\d.,]+)\)$|^([\d.,]+)-$|^[-–－] ?([\d.,]+)$)");
  std::string text = replace_all(with_ascii_digits(cell), "．", ".");
  RE2::GlobalReplace(&text, decorated, "");
  RE2::Replace(&text, negative, R"(-\1\2\3)");
  return parse_decimal(text);
}

class AdjustmentReader {
 public:
  AdjustmentReader(const Table& table, const Row& header, const std::vector<TaskColumn>& tasks)
      : table_(table), header_(header), tasks_(tasks) {}

  std::vector<Adjustment> read() {
    std::vector<Adjustment> adjustments;
    check_headings();
    Points added;
    for (const Row& row : table_.rows) {
      if (row.line > header_.line && row.cells != header_.cells && is_about_somebody(row, added)) {
        added += adjustments.emplace_back(read_row(row)).add;
      }
    }
    findings_.throw_if_errors();
    return adjustments;
  }

 private:
  void error(const Row& row, const std::string& message, std::string_view cure) {
    if (row.line != header_.line && row.at(0).starts_with('#')) {
      mistake_ = message;
    } else {
      findings_.error({table_.file, row.line}, message, cure);
    }
  }

  std::string_view cell(const Row& row, std::string_view headings) const {
    return row.at(find_heading(header_, headings));
  }

  // Not a remark, a line, a row of units or the columns' sums.
  bool is_about_somebody(const Row& row, Points added_above) const {
    const std::string_view student =
        cell(row, " student id ").empty() ? cell(row, " name ") : cell(row, " student id ");
    const bool has_points = parse_points(cell(row, " add ")) || parse_points(cell(row, " set "));
    const bool is_units = student.empty() && !has_points && row.line == header_.line + 1 &&
                          key_of(cell(row, " comment ")).empty();
    const bool is_sums =
        is_summary_label(student) && cell(row, " task ").empty() &&
        cell(row, " comment ").empty() &&
        std::abs(parse_points(cell(row, " add ")).value_or(0) - added_above.to_double()) < 0.01;
    // Brightspace puts a # right before each id.
    const bool is_remark =
        row.at(0).starts_with('#') && (!has_points || row.at(0).size() == 1 || row.at(0)[1] == ' ');
    return !key_of(join(row.cells, " ")).empty() && !is_remark && !is_units && !is_sums;
  }

  // A misspelt heading must not pass as a column of the teacher's own.
  void check_headings() {
    const bool has_rubrics = !tasks_.empty() && tasks_.back().manual;
    for (const std::string& heading : header_.cells) {
      const bool is_suspect =
          (has_rubrics && closest_match(key_of(heading), {"rubric"})) ||
          closest_match(key_of(heading), {"student", "task", "add", "set", "comment"}) ||
          is_one_of(heading, " points score grade bonus penalty adjustment ") ||
          !find_heading(header_, has_rubrics ? " add set comment rubric " : " add set comment ");
      if (is_suspect && !key_of(heading).empty() && !(has_rubrics && key_of(heading) == "rubric") &&
          !is_one_of(heading, " student id name task add set comment ")) {
        error(header_, fmt::format("there is no column '{}' in adjustments", heading),
              fmt::format("The columns are student, name, task, add, set{} and comment. Points go "
                          "under add or set.",
                          has_rubrics ? ", rubric" : ""));
      }
    }
    findings_.throw_if_errors();
  }

  std::optional<Points> points(const Row& row, std::string_view headings, Points maximum) {
    std::string text(cell(row, headings));
    if (text.empty()) {
      return std::nullopt;
    }
    const auto number = parse_points(text);
    const std::size_t mark = text.find_first_of(".,");
    const double size = std::abs(number.value_or(0));
    if (!number || size > 1e6) {
      error(row, fmt::format("'{}' is not a number of points", text), "Write it as 2, -1 or 0.5.");
      return std::nullopt;
    }
    if (mark != std::string::npos && mark + 4 == text.size() && size >= 1 &&
        size * 1000 <= maximum.to_double()) {
      error(row, fmt::format("'{}' may be a fraction or thousands", text),
            "Write thousands without a separator, and a fraction with two or four decimals.");
    }
    return Points::of(*number);
  }

  std::optional<std::size_t> task_named(const Row& row, std::string_view name) {
    std::vector<std::string> ids;
    for (const TaskColumn& task : tasks_) {
      if (ascii_lower(task.id) == ascii_lower(name)) {
        return ids.size();
      }
      ids.push_back(task.id);
    }
    if (!name.empty() && key_of(name) != "total") {
      error(row, fmt::format("there is no task '{}'", name), yaml::suggest(name, ids));
    }
    return std::nullopt;
  }

  // The items that the row names, with semicolons or line breaks between them.
  std::vector<RubricItem> items_in(const Row& row, const ManualTask& task) {
    std::vector<std::string> names;
    names.reserve(task.rubric.size());
    for (const RubricItem& item : task.rubric) {
      names.push_back(item.name);
    }
    const auto named = [&](std::string_view typed) {
      return std::ranges::find(task.rubric, fold_case(compose(trim(typed))),
                               [](const RubricItem& item) { return fold_case(item.name); });
    };
    const std::string text = replace_all(unify_line_ends(cell(row, " rubric ")), "\n", ";");
    std::vector<RubricItem> items;
    for (const std::string_view typed : named(text) != task.rubric.end()
                                            ? std::vector{std::string_view(text)}
                                            : split(text, ';')) {
      if (const auto item = named(typed); item != task.rubric.end()) {
        if (std::ranges::count(items, *item) == 0) {
          items.push_back(*item);
        }
      } else if (!trim(typed).empty()) {
        error(row, fmt::format("the rubric of {} has no item '{}'", task.id, trim(typed)),
              names.empty() ? "Give the points under set."
                            : yaml::suggest(trim(typed), names) + " Put ; between items.");
      }
    }
    return items;
  }

  void read_rubric(const Row& row, Adjustment& adjustment) {
    if (is_of_manual_task(adjustment, tasks_)) {
      const ManualTask& task = *tasks_[*adjustment.task].manual;
      adjustment.items = items_in(row, task);
      if (!adjustment.items.empty() && !adjustment.set) {
        adjustment.extra = std::exchange(adjustment.add, {});
        adjustment.set = rubric_score(task, adjustment.items, *adjustment.extra);
      }
    } else if (!tasks_.empty() && tasks_.back().manual && !cell(row, " rubric ").empty()) {
      error(row, "this row has items of a rubric, but names no manual task",
            fmt::format("Put one such as {} under task.", tasks_.back().id));
    }
  }

  Adjustment read_row(const Row& row) {
    const std::string_view id = cell(row, " student id ");
    Adjustment adjustment{.student = std::string(id.empty() ? cell(row, " name ") : id),
                          .task = task_named(row, cell(row, " task ")),
                          .comment = unify_line_ends(cell(row, " comment ")),
                          .place = {table_.file, row.line}};
    const Points maximum = adjustment.task ? tasks_[*adjustment.task].maximum : maximum_of(tasks_);
    const auto add = points(row, " add ", maximum);
    adjustment.add = add.value_or(Points());
    adjustment.set = points(row, " set ", maximum);
    if (adjustment.set && (add || *adjustment.set < Points())) {
      error(row,
            add ? "this row has points under both add and set" : "a score cannot be set below zero",
            "Use add for a bonus or a deduction, or set to replace the score.");
    }
    read_rubric(row, adjustment);
    for (std::size_t column = header_.cells.size(); column < row.cells.size(); ++column) {
      if (!row.at(column).empty()) {
        error(row, "this row has more cells than the header",
              fmt::format("Put quotation marks around a cell that holds '{}'.", table_.separator));
        break;
      }
    }
    if (const std::string_view name =
            cell(row, find_heading(header_, " name ") ? " name " : " student ");
        !id.empty() && name != id) {
      adjustment.name = name;
    }
    if (row.at(0).starts_with('#')) {
      adjustment.marked_id = row.at(0).substr(1);
      adjustment.mistake = std::exchange(mistake_, {});
    }
    return adjustment;
  }

  const Table& table_;
  const Row& header_;
  const std::vector<TaskColumn>& tasks_;
  yaml::Findings findings_;
  std::string mistake_;  // in the row at hand, if that may be a remark
};

}  // namespace

Points maximum_of(const std::vector<TaskColumn>& tasks) {
  Points maximum;
  for (const TaskColumn& task : tasks) {
    maximum += task.maximum;
  }
  return maximum;
}

std::vector<Adjustment> parse_adjustments(const Table& table,
                                          const std::vector<TaskColumn>& tasks) {
  const auto header = std::ranges::find_if(table.rows, [](const Row& row) {
    return row.filled() > 1 && find_heading(row, student_headings);
  });
  if (header != table.rows.end()) {
    return AdjustmentReader(table, *header, tasks).read();
  }
  if (std::ranges::any_of(table.rows, [](const Row& row) { return row.filled() > 0; })) {
    throw InputError({table.file, 1}, "these adjustments have no header",
                     "Start with the row: student,task,add,set,comment");
  }
  return {};
}

bool is_of_manual_task(const Adjustment& adjustment, const std::vector<TaskColumn>& tasks) {
  return adjustment.task && tasks[*adjustment.task].manual;
}

Message describe(const Adjustment& adjustment, const std::vector<TaskColumn>& tasks) {
  Message target =
      adjustment.task ? Message::text(tasks[*adjustment.task].id) : Message::of("adjustment_total");
  if (adjustment.set && is_of_manual_task(adjustment, tasks)) {
    return target;
  }
  if (adjustment.set) {
    return Message::of("adjustment_set", {{"target", target}, {"points", *adjustment.set}});
  }
  if (adjustment.add == Points()) {
    return adjustment.task ? target : Message();
  }
  return Message::of(adjustment.add > Points() ? "adjustment_raised" : "adjustment_lowered",
                     {{"target", target}, {"points", adjustment.add}});
}

}  // namespace judge::gradebook
