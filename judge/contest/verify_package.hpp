#pragma once

#include "author/verification.hpp"
#include "grade/engine.hpp"
#include "model/task.hpp"

namespace judge::contest {

// Runs a package's input validators, and holds each example submission to what its folder asks.
// Faults of the package are returned; those of the machine are thrown.
author::Verification verify_package(grade::Engine& engine, const Task& task);

}  // namespace judge::contest
