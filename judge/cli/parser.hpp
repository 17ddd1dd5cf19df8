#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cli/command.hpp"

namespace judge::cli {

// Fills in the options and returns the command to run, or null after printing the help or version
// that was asked for. Throws InputError on wrong usage.
Command* parse_command_line(std::span<char*> argv, const std::vector<Option>& common,
                            const std::vector<std::unique_ptr<Command>>& commands);

}  // namespace judge::cli
