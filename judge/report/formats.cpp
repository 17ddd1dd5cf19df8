#include "report/formats.hpp"

#include <algorithm>
#include <array>

#include "report/json.hpp"
#include "report/text.hpp"

namespace judge::report {
namespace {

constexpr std::array formats{
    Format{"text", text_report},
    Format{"json",
           [](const SubmissionResult& result, const Setting&) { return json_report(result); }},
};

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& format : formats) {
    names.emplace_back(format.name);
  }
  return names;
}

const Format& format_named(std::string_view name) {
  return formats.at(std::ranges::find(formats, name, &Format::name) - formats.begin());
}

}  // namespace judge::report
