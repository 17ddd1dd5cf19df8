#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "problem/cases.hpp"
#include "problem/kattis/package.hpp"
#include "problem/keys.hpp"
#include "problem/locate.hpp"
#include "problem/manual_task.hpp"
#include "problem/task_file.hpp"

namespace judge::problem {
namespace {

bool has_points(const Task& task) {
  return std::ranges::any_of(task.cases, [&task](const Case& test) {
    const auto group = std::ranges::find(task.groups, test.group, &Group::name);
    return (group == task.groups.end() ? test.points : group->points.value_or(test.points)) >
           Points();
  });
}

std::optional<TaskFile> read_task_at(const Path& path, const yaml::Field& name, Loading& loading) {
  if (is_package_file(path)) {
    return read_package(path, loading);
  }
  const yaml::Document document(path, loading.findings, loading.options.encoding);
  if (is_assignment(path, document.root())) {
    name.error("this is an assignment, not a task", "List its tasks here instead.");
    return std::nullopt;
  }
  return document.root() ? std::optional(read_task(document.root(), loading)) : std::nullopt;
}

// All tasks are graded with the assignment's languages, so a task's own must not be lost unseen.
void check_language_file(const yaml::Field& name, const Path& task) {
  const std::optional<Path> own = language_file_beside(task);
  const std::optional<Path> shared = language_file_beside(name.place().file);
  if (own && (!shared || read_file(*own) != read_file(*shared))) {
    name.error(
        fmt::format("this task has its own {}, which an assignment does not apply", own->string()),
        "Move that file beside the assignment's, or keep an equal copy there.");
  }
}

std::optional<TaskFile> read_assigned_task(const yaml::Field& item, const Path& bundle,
                                           Loading& loading) {
  if (!item.is_scalar()) {
    item.with_keys(keys::assigned_task,
                   {{"points", "weight"}, {"file", "hand_in"}, {"path", "task"}});
  }
  const yaml::Field name = item.is_scalar() ? item : item.required("task");
  const std::optional<Points> weight = read_points(item["weight"]);
  const std::optional<Path> path = locate_assigned(name, bundle);
  if (!path) {
    return std::nullopt;
  }
  check_language_file(name, *path);
  const std::size_t earlier_errors = loading.findings.error_count();
  std::optional<TaskFile> file = read_task_at(*path, name, loading);
  if (!file || loading.findings.error_count() > earlier_errors) {
    return std::nullopt;
  }
  file->task.weight = weight;
  file->task.id = item["id"].word().value_or(file->task.id);
  if (weight > Points() && !has_points(file->task) && file->task.suite() == nullptr &&
      !loading.options.skip_generated) {
    name.error("this task has a weight, but none of its cases has points", "Give them points.");
  }
  return file;
}

// Adjustments name a task whatever its letter case.
void add_manual_tasks(const yaml::Field& list, Assignment& assignment) {
  for (const yaml::Field& item : list.items()) {
    const std::optional<ManualTask> task = item["manual"] ? read_manual_task(item) : std::nullopt;
    if (!task) {
      continue;
    }
    const auto has_its_id = [&](const auto& other) {
      return ascii_lower(other.id) == ascii_lower(task->id);
    };
    if (std::ranges::any_of(assignment.tasks, has_its_id) ||
        std::ranges::any_of(assignment.manual_tasks, has_its_id)) {
      item.error(fmt::format("there are two tasks with the id '{}'", task->id), "Rename one.");
    }
    assignment.manual_tasks.push_back(*task);
  }
}

// A file is either one program or a set of definitions.
void add_to_expected_file(const yaml::Field& item, const std::string& file, const Task& task,
                          Assignment& assignment) {
  const auto hand_in = std::ranges::find(assignment.expected_files, file, &ExpectedFile::file);
  if (hand_in == assignment.expected_files.end()) {
    assignment.expected_files.push_back({file, {task.id}});
    return;
  }
  for (const std::string& id : hand_in->task_ids) {
    const Task& other = *std::ranges::find(assignment.tasks, id, &Task::id);
    const bool functions = task.function() && other.function();
    if (task.is_program() || other.is_program() ||
        (functions && task.function()->name == other.function()->name)) {
      item.error(fmt::format("'{}' and '{}' cannot both be in '{}': {}", id, task.id, file,
                             functions ? "their functions have the same name"
                                       : "a program needs a file of its own"),
                 "Give this task its own 'hand_in'.");
      break;
    }
  }
  hand_in->task_ids.push_back(task.id);
}

}  // namespace

Assignment read_assignment(const yaml::Field& root, const Path& bundle, Loading& loading) {
  const yaml::Field top = root.with_keys(
      keys::assignment, {{"problems", "tasks"}, {"name", "title"}, {"file", "hand_in"}});
  const Heading heading = read_heading(top, loading);
  Assignment assignment{.id = heading.id,
                        .title = heading.title,
                        .statement = heading.statement,
                        .titles = heading.titles,
                        .statements = heading.statements,
                        .languages = heading.languages,
                        .forbidden_imports = heading.forbidden_imports,
                        .place = heading.place};
  const yaml::Field list = top.required("tasks");
  if (list.is_list() && list.items().empty()) {
    list.error("the assignment has no tasks", "List at least one.");
  }
  for (const yaml::Field& item : list.items()) {
    if (item["manual"]) {
      continue;
    }
    std::string hand_in = read_hand_in(item["hand_in"]);
    std::optional<TaskFile> file = read_assigned_task(item, bundle, loading);
    if (!file) {
      continue;
    }
    Task& task = file->task;
    if (std::ranges::find(assignment.tasks, task.id, &Task::id) != assignment.tasks.end()) {
      item.error(fmt::format("there are two tasks with the id '{}'", task.id),
                 "Remove one, or tell them apart with 'id:'.");
      continue;
    }
    if (heading.languages.empty() && assignment.tasks.empty()) {
      assignment.languages = file->heading.languages;
    } else if (heading.languages.empty() &&
               !std::ranges::is_permutation(assignment.languages, file->heading.languages)) {
      const auto listed = [](const std::vector<std::string>& ids) {
        return ids.empty() ? "any" : join(ids, ", ");
      };
      item.error(fmt::format("this task allows other languages ({}) than the first task does ({})",
                             listed(file->heading.languages), listed(assignment.languages)),
                 "State 'languages' at the top of the assignment, with all that any task may be "
                 "written in.");
    }
    for (const std::string& name : file->heading.forbidden_imports) {
      if (std::ranges::count(assignment.forbidden_imports, name) == 0) {
        assignment.forbidden_imports.push_back(name);
      }
    }
    for (const std::string& fallback : {heading.hand_in, file->heading.hand_in, task.id}) {
      hand_in = hand_in.empty() ? fallback : hand_in;
    }
    task.max_timeouts = heading.max_timeouts ? heading.max_timeouts : task.max_timeouts;
    add_to_expected_file(item, hand_in, task, assignment);
    assignment.tasks.push_back(std::move(task));
  }
  add_manual_tasks(list, assignment);
  return assignment;
}

}  // namespace judge::problem
