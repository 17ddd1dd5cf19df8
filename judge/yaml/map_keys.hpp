#pragma once

#include <string>

#include "yaml/findings.hpp"
#include "yaml/node.hpp"

namespace judge::yaml {

// Refuses a map's repeated and odd keys, and merges the maps under `<<`, whose keys give way.
void settle_keys(TreeNode& map, const std::string& file, Findings& findings);

}  // namespace judge::yaml
