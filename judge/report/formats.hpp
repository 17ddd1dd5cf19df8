// The formats of a submission's report. A new one is a function and a row in formats.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/style.hpp"

namespace judge::report {

struct Setting {
  Style style;
  // The command that made this report, without a choice of tasks or cases. A rerun builds on it.
  std::string command;
  bool name_tasks = false;  // the problem has several tasks, so a rerun must say which
};

struct Format {
  std::string_view name;
  // Shows all that is in the result; redact it first.
  std::string (*write)(const SubmissionResult& result, const Setting& setting);
};

std::vector<std::string> format_names();
// `name` must be one of format_names().
const Format& format_named(std::string_view name);

}  // namespace judge::report
