// What a report needs of the GitHub Actions job that it is made in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/file.hpp"

namespace judge::cli {

// Where `file` of a submission that was read from `sources` lies, from the repository's root.
// Empty if it is not a file on disk.
std::string repository_path(const std::vector<Path>& sources, const std::string& file);

// Adds as many whole lines as GitHub takes. Does nothing outside a job.
void add_to_step_summary(std::string_view markdown);

}  // namespace judge::cli
