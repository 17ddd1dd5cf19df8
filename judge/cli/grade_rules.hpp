// The options that say how a class's scores become grades.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "gradebook/register.hpp"
#include "model/task.hpp"

namespace judge::cli {

class RuleOptions {
 public:
  // They point into this object.
  std::vector<Option> options();

  // Reads the teacher's files. A policy.yaml or adjustments.csv in `out` counts without being
  // named. Throws InputError.
  gradebook::Rules read(const Assignment& assignment, const Path& out) const;
  // The files that were named.
  std::vector<Path> files() const;
  char separator() const { return separator_ == "semicolon" ? ';' : ','; }

 private:
  std::string roster_;
  std::string policy_;
  std::string adjustments_;
  std::string separator_;
  gradebook::RosterOptions columns_;
};

}  // namespace judge::cli
