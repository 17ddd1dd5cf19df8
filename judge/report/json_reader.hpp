#pragma once

#include <string_view>

#include "model/result.hpp"

namespace judge::report {

// The result behind a JSON report of ours, as far as the report holds it: without titles, evidence
// or a counterexample's input.
SubmissionResult read_json_report(std::string_view text);

}  // namespace judge::report
