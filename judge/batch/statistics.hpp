// What a class's results have in common. Students who handed in nothing are left out.
#pragma once

#include <cstddef>
#include <vector>

#include "batch/standings.hpp"

namespace judge::batch {

struct Overview {
  std::size_t handed_in = 0;
  std::size_t graded = 0;  // of those
  std::size_t full_marks = 0;
  Points mean;
  Points median;
  std::vector<std::size_t> histogram;  // each tenth of the maximum, and then full marks
};

Overview overview_of(const Standings& standings);

struct HardCase {
  std::size_t task = 0;
  std::size_t index = 0;
  std::size_t failed = 0;
  std::size_t tried = 0;
  std::size_t untried = 0;  // students whose task ran, but not this case
};

struct HardCases {
  std::vector<HardCase> hardest;
  std::size_t most_of_a_task = 0;
  std::size_t failed_by_anyone = 0;  // cases, listed or not
};

// The task's cases that at least `fewest` students tried, and all of them failed.
std::vector<HardCase> unpassed_cases(const Standings& standings, std::size_t task,
                                     std::size_t fewest);

// The cases that the largest share failed, with a few at most from each task of several.
HardCases hardest_cases(const Standings& standings, std::size_t most);

}  // namespace judge::batch
