#pragma once

#include <string>
#include <vector>

#include "course/pages/html.hpp"
#include "course/standings.hpp"

namespace judge::course {

// The table of students by task, which index.js sorts and searches. `links` has the address of each
// student's page.
void add_grid(Html& html, const Standings& standings, const std::vector<std::string>& links);

}  // namespace judge::course
