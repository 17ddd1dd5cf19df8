// Everything about a class that is known before grading, so that a mistake in the teacher's files
// is reported before any time is spent.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gradebook/adjustments.hpp"
#include "gradebook/lateness.hpp"
#include "gradebook/policy.hpp"
#include "gradebook/roster.hpp"
#include "intake/identity.hpp"

namespace judge::gradebook {

// One row of the gradebook.
struct Student {
  std::string id;  // unique
  std::string name;
  std::optional<std::size_t> hand_in;  // a team's members share one
  std::optional<std::size_t> roster_index;
  bool unsure = false;  // has no hand-in, but one may be theirs
  std::string moodle_folder;
  Lateness lateness;
  std::vector<Adjustment> adjustments;
  std::vector<std::string> concerns;  // sentences for the teacher
};

struct Rules {
  std::vector<TaskColumn> tasks;
  std::optional<Roster> roster;
  Policy policy;
  std::vector<Adjustment> adjustments;
};

struct Register {
  Rules rules;
  std::vector<Student> students;  // in the roster's order, then those who are not in it
  std::vector<std::string> concerns;
};

// Throws InputError if an extension or adjustment is nobody's, or a time cannot be read.
Register make_register(const std::vector<intake::Identity>& hand_ins, Rules rules);

}  // namespace judge::gradebook
