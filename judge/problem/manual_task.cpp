#include "problem/manual_task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problem/cases.hpp"
#include "problem/keys.hpp"

namespace judge::problem {
namespace {

std::vector<RubricItem> read_rubric(const yaml::Field& field, Points weight) {
  constexpr std::size_t most_items = 100;
  constexpr double most_points = 100'000;
  std::vector<RubricItem> rubric;
  // People write a list of one-entry maps as often as one map.
  for (const yaml::Field& map :
       field.is_null() ? std::vector<yaml::Field>() : field.one_or_more()) {
    for (const yaml::Field& entry : map.entries()) {
      if (rubric.size() == most_items) {
        field.error(fmt::format("a rubric has at most {} items", most_items), "Split the task.");
        return rubric;
      }
      const std::string name = compose(trim(entry.key()));
      const Points points = Points::of(entry.number(-most_points, most_points).value_or(0));
      if (name.empty() || std::ranges::any_of(rubric, [&](const RubricItem& other) {
            return fold_case(other.name) == fold_case(name);
          })) {
        entry.error(name.empty() ? "this item of the rubric has no name"
                                 : fmt::format("the rubric has two items called '{}'", name),
                    "Give each item a name of its own.");
      } else if (std::max(points, Points() - points) > weight) {
        entry.warning(fmt::format("'{}' is worth more than its whole task", name),
                      "A mark stays between 0 and the task's weight.");
      }
      rubric.push_back({name, points});
    }
  }
  return rubric;
}

// Awards count up from nothing, and deductions down from full marks.
Points read_start(const yaml::Field& item, const ManualTask& task) {
  if (const auto start = item["start"].number(0, task.weight.to_double())) {
    return Points::of(*start);
  }
  const bool awards = std::ranges::any_of(
      task.rubric, [](const RubricItem& entry) { return entry.points > Points(); });
  const bool deducts = std::ranges::any_of(
      task.rubric, [](const RubricItem& entry) { return entry.points < Points(); });
  if (awards && deducts) {
    item["rubric"].warning("this rubric both gives and takes points, so marks start at full marks",
                           "Say where they start, as in `start: 0`.");
  }
  return awards && !deducts ? Points() : task.weight;
}

}  // namespace

std::optional<ManualTask> read_manual_task(const yaml::Field& item) {
  item.with_keys(keys::manual_task, {{"points", "weight"}, {"name", "title"}, {"id", "manual"}});
  const std::optional<std::string> id = item["manual"].word();
  const std::optional<Points> weight = read_points(item.required("weight"));
  if (!id || !weight) {
    return std::nullopt;
  }
  if (*id == "true" || ascii_lower(*id) == "total") {
    item["manual"].error(fmt::format("'{}' cannot be the id of a task", *id),
                         "Write the task's id here, as in `manual: style`.");
  }
  ManualTask task{.id = *id,
                  .title = item["title"].word().value_or(*id),
                  .weight = *weight,
                  .rubric = read_rubric(item["rubric"], *weight)};
  task.start = read_start(item, task);
  return task;
}

}  // namespace judge::problem
