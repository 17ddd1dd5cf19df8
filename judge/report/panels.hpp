// Texts drawn as grids, side by side.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/style.hpp"

namespace judge::report {

// Draws the inputs and then the answers, each under its label, with invisible characters made
// visible and marks pointed at. All stand side by side where the width allows; otherwise the
// answers start a row of their own. Every line starts with `indent` spaces.
std::string draw_panels(const std::vector<Exhibit>& inputs, const std::vector<Exhibit>& answers,
                        const Style& style, std::size_t indent);

}  // namespace judge::report
