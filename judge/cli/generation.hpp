#pragma once

#include <string>
#include <vector>

#include "cli/context.hpp"

namespace judge::cli {

// Rewrites the generated cases of each of the problem's tasks and says so. `keep` holds the files
// of a wrong solution whose counterexample is to become a case, or is empty.
void generate_cases(const Context& context, const std::string& problem,
                    const std::vector<std::string>& keep);

}  // namespace judge::cli
