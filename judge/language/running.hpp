// What the runs of all languages share.
#pragma once

#include <string>
#include <vector>

#include "language/language.hpp"

namespace judge::language {

// The path, as a run sees it, of one of the artifact's files.
std::string program_path(std::string_view name);

// Runs `command`, followed by the case's arguments, on the case's input and files.
RunRequest plan_command(const RunInput& input, std::vector<std::string> command);

// Turns a limit, a signal or an exit code other than 0 into a failure. Languages refine it.
RunReading read_ending(const RunInput& input, const Observation& observation);

// Whether the run failed by itself, so that its own last words may explain why.
bool crashed(const Observation& observation);

Failure out_of_memory(const Limits& limits);

// One line of a student's text, short enough for a message.
std::string excerpt(std::string_view text);

}  // namespace judge::language
