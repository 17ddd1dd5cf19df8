// The checks of `judge verify` that concern a task's stored cases. Each adds what it finds.
#pragma once

#include "author/verification.hpp"
#include "author/workbench.hpp"
#include "grade/examiner.hpp"

namespace judge::author {

void find_duplicate_cases(const Task& task, Verification& found);
void find_invalid_cases(const Workbench& bench, Verification& found);
// A reference that passes can still know tied answers that the case lacks, or lack some it has.
void find_stale_ties(const Workbench& bench, const grade::Examiner& examiner, Verification& found);
void find_stale_generated_inputs(const Workbench& bench, Verification& found);

}  // namespace judge::author
