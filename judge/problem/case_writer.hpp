#pragma once

#include <string>
#include <vector>

#include "model/task.hpp"

namespace judge::problem {

// A YAML list of `cases`, with the rows of boards under each other. Included from `task`, it loads
// back exactly. Two lists can be appended to each other, unless one is empty. Throws InputError
// for what the format cannot hold: a real that is not finite, or an argument that is not UTF-8.
// If `data` is given, long texts are added to it and named by their paths there.
std::string write_cases(const Task& task, const std::vector<Case>& cases, Files* data = nullptr);

}  // namespace judge::problem
