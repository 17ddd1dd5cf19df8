// GitHub Actions takes some lines of a job's output for commands.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// Printable text in which nothing can be such a command: "::" at the start of a line becomes
// "\x3A:", and "##[" anywhere becomes "##\x5B".
std::string without_workflow_commands(std::string_view text);

// The same inside a GitHub Actions job. Elsewhere the text comes back unchanged.
std::string safe_for_job_log(std::string_view text);

}  // namespace judge
