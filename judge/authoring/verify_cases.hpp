// The checks of `judge verify` that concern a task's stored cases. Each adds what it finds.
#pragma once

#include "authoring/verification.hpp"
#include "counterexample/workbench.hpp"

namespace judge::authoring {

void find_duplicate_cases(const Task& task, Verification& found);
void find_unanswered_steps(const Task& task, Verification& found);
void find_invalid_cases(const counterexample::Workbench& bench, Verification& found);
// A reference that passes can still know tied answers that the case lacks, or lack some it has.
void find_stale_ties(const counterexample::Workbench& bench, Verification& found);
void find_stale_generated_inputs(const counterexample::Workbench& bench, Verification& found);

}  // namespace judge::authoring
