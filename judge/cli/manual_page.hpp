// Documents that are made of the commands' own descriptions, so they cannot go out of date.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge::cli {

// judge(1), in roff.
std::string manual_page(const std::vector<Manual>& manuals, const std::vector<Option>& common);

// Completion for bash, which zsh loads through bashcompinit.
std::string bash_completion(const std::vector<Manual>& manuals, const std::vector<Option>& common,
                            const std::vector<std::string>& problem_ids);

}  // namespace judge::cli
