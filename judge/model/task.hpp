// What a teacher sets: an Assignment holds Tasks, which hold Cases.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "model/answer.hpp"
#include "model/authoring.hpp"
#include "model/run.hpp"
#include "model/stimulus.hpp"
#include "model/units.hpp"
#include "model/value.hpp"

namespace judge {

struct Case {
  std::string name;  // unique within its task
  Stimulus stimulus;
  std::vector<Answer> accepted;  // any of these; empty only if the task has a checker
  Points points = Points::of(1);
  bool hidden = false;
  std::string group;  // the name of one of the task's groups, or empty
  Place place;
};

// Cases that earn their points together or not at all.
struct Group {
  std::string name;
  std::optional<Points> points;  // absent: the sum of its cases' points
};

struct Comparison {
  enum class Mode { lines, tokens, exact };

  Mode mode = Mode::lines;
  std::optional<double> tolerance;   // absolute or relative
  bool unordered = false;            // the returned list's items, or the printed lines or tokens
  bool allow_prompts = false;        // the prompt of Python's input() is not printed
  std::vector<std::string> prompts;  // texts that any program may print at the start of a line
};

// A teacher's program that decides in place of the comparison.
struct Checker {
  TaskProgram program;
  bool only_on_mismatch = false;  // an answer that equals an accepted one needs no checker
};

struct Task {
  std::string id;
  std::string title;
  std::string statement;              // Markdown
  std::optional<Signature> function;  // absent for a program
  Limits limits;
  // After this many cases over the time limit the rest are skipped; absent: all are run.
  std::optional<int> max_timeouts;
  Comparison comparison;
  std::vector<Case> cases;
  std::vector<Group> groups;
  std::optional<Points> weight;  // what full marks are worth; absent: the sum of its points
  std::optional<Checker> checker;
  Authoring authoring;
  Place place;
};

// One file to hand in. It is built once for all of its tasks.
struct HandIn {
  std::string file;  // without an extension, that of any allowed language will do
  std::vector<std::string> task_ids;
};

// A lone task is loaded as an assignment of one.
struct Assignment {
  std::string id;
  std::string title;
  std::string statement;
  std::vector<Task> tasks;
  std::vector<HandIn> hand_ins;        // every task is in exactly one
  std::vector<std::string> languages;  // ids; empty: every language that can express the tasks
  std::vector<std::string> forbidden_imports;
  // Host folders and files that it was loaded from. No sandbox may see them.
  std::vector<std::string> origins;
  std::vector<Diagnostic> warnings;
  Place place;
};

}  // namespace judge
