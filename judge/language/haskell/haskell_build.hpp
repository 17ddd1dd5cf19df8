#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "language/haskell/student_module.hpp"
#include "language/staged_build.hpp"

namespace judge::language {

inline constexpr const char* haskell_executable = "judge-program";

// A submitted file without the prose of a literate one.
std::string haskell_code(const std::string& name, const Blob& content);

// What the builds of programs and of functions share. It starts out failed if the submission
// imports a forbidden module.
class HaskellBuild : public StagedBuild {
 protected:
  explicit HaskellBuild(BuildInput submission);

  StudentModule& student() { return student_; }

  // Compiles and links what is left of the student's module.
  RunRequest ghc(const std::vector<std::string>& options) const;
  // Returns whether GHC succeeded.
  bool take_executable(const Observation& observation);
  Failure failure_of(const GhcError& error) const;
  // Fails the whole build. Throws JudgeError if the fault is not in the student's files.
  void reject_file(const Observation& observation);

 private:
  std::string in_own_names(std::string_view text) const;
  void refuse_forbidden_modules(const std::string& file, const HsOutline& outline,
                                std::set<std::string>& seen);
  void check_import(const std::string& module, const Place& place, std::set<std::string>& seen);

  StudentModule student_;
};

std::unique_ptr<Build> start_haskell_program(BuildInput input);

}  // namespace judge::language
