#pragma once

#include <string>
#include <vector>

#include "model/task.hpp"

namespace judge::problem {

// A YAML list of `cases`, with the rows of boards under each other. Included from `task`, it loads
// back exactly. Two lists can be appended to each other, unless one is empty. Throws InputError
// for what the format cannot hold: a real that is not finite, or an argument that is not UTF-8.
std::string write_cases(const Task& task, const std::vector<Case>& cases);

}  // namespace judge::problem
