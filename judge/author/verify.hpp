#pragma once

#include <cstdint>
#include <optional>

#include "author/verification.hpp"
#include "grade/engine.hpp"
#include "model/task.hpp"

namespace judge::author {

struct VerifyOptions {
  // How many generated inputs to try. If given, the wrong solutions are tried on them too.
  std::optional<std::int64_t> inputs;
  std::uint64_t seed = 1;
};

// Tests the task's tests. Faults of the task are returned; those of the machine are thrown.
Verification verify(grade::Engine& engine, const Task& task, const VerifyOptions& options);

}  // namespace judge::author
