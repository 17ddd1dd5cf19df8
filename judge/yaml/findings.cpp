#include "yaml/findings.hpp"

#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::yaml {

void Findings::error(Place place, std::string_view message, std::string_view cure) {
  constexpr std::size_t most_errors = 100;
  errors_.add(most_errors, std::move(place), message, cure);
}

void Findings::warning(Place place, std::string_view message, std::string_view cure) {
  constexpr std::size_t most_warnings = 10;
  warnings_.add(most_warnings, std::move(place), message, cure);
}

void Findings::throw_if_errors() const {
  if (errors_.total > 0) {
    throw InputError(errors_.sorted("mistake"));
  }
}

void Findings::Pile::add(std::size_t most, Place place, std::string_view message,
                         std::string_view cure) {
  if (++total <= most) {
    kept.push_back({std::move(place), printable_line(message), printable_line(cure)});
  }
}

std::vector<Diagnostic> Findings::Pile::sorted(const std::string& noun) const {
  std::map<std::string, std::size_t> file_order;
  for (const Diagnostic& diagnostic : kept) {
    file_order.emplace(diagnostic.place.file, file_order.size());
  }
  std::multimap<std::pair<std::size_t, int>, Diagnostic> by_line;
  for (const Diagnostic& diagnostic : kept) {
    by_line.emplace(std::pair(file_order.at(diagnostic.place.file), diagnostic.place.line),
                    diagnostic);
  }
  std::vector<Diagnostic> result;
  result.reserve(kept.size() + 1);
  for (const auto& [position, diagnostic] : by_line) {
    result.push_back(diagnostic);
  }
  if (total > kept.size()) {
    result.push_back({.message = "and " + count_of(total - kept.size(), "more " + noun)});
  }
  return result;
}

}  // namespace judge::yaml
