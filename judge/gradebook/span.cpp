#include "gradebook/span.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/strings.hpp"
#include "gradebook/words.hpp"

namespace judge::gradebook {
namespace {

struct TimeUnit {
  std::string_view name;
  std::string_view spellings;
  int seconds;
};

constexpr std::array<TimeUnit, 5> time_units{{{"week", " w week weeks ", 7 * 86400},
                                              {"day", " d day days ", 86400},
                                              {"hour", " h hr hrs hour hours ", 3600},
                                              {"minute", " m min mins minute minutes ", 60},
                                              {"second", " s sec secs second seconds ", 1}}};

}  // namespace

std::optional<Seconds> parse_span(std::string_view text) {
  constexpr double longest = 1e9;
  double seconds = 0;
  text = trim(text);
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  do {
    const std::string_view amount = text.substr(0, text.find_first_not_of("0123456789.,"));
    text.remove_prefix(amount.size());
    const std::string_view word = text.substr(0, text.find_first_of("0123456789"));
    text.remove_prefix(word.size());
    const auto count = amount.empty() ? 1 : parse_decimal(amount);
    const auto* unit = std::ranges::find_if(
        time_units, [&](const TimeUnit& known) { return is_one_of(word, known.spellings); });
    if (!count || unit == time_units.end()) {
      return std::nullopt;
    }
    seconds += *count * unit->seconds;
  } while (!text.empty());
  return seconds <= longest ? std::optional(Seconds(std::llround(seconds))) : std::nullopt;
}

std::string describe_span(Seconds span) {
  std::vector<std::string> parts;
  for (const TimeUnit& unit : time_units) {
    if (const auto count = span.count() / unit.seconds; count > 0 && parts.size() < 2) {
      parts.push_back(count_of(static_cast<std::size_t>(count), unit.name));
      span %= unit.seconds;
    }
  }
  return parts.empty() ? "0 seconds" : join(parts, " ");
}

}  // namespace judge::gradebook
