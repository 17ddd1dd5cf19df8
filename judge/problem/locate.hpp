// From the name of a problem to its YAML file.
#pragma once

#include <optional>
#include <string>

#include "base/file.hpp"
#include "yaml/field.hpp"

namespace judge::problem {

// The task.yaml or assignment.yaml in a folder, however an editor spelt its name, or else a
// package's problem.yaml.
std::optional<Path> problem_file_in(const Path& folder);

// The languages.yaml beside a problem's file.
std::optional<Path> language_file_beside(const Path& file);

// For a name on the command line. Throws InputError if it means no problem, or two.
Path locate(const std::string& name, const Path& bundle);

// For a name in an assignment, where the teacher's own path wins over a bundled id.
std::optional<Path> locate_assigned(const yaml::Field& name, const Path& bundle);

// The folder's name for a task.yaml or assignment.yaml, and any other file's stem.
std::string id_of(const Path& file);

bool is_assignment(const Path& file, const yaml::Field& root);

}  // namespace judge::problem
