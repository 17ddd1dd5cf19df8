// Reads the wanted part of a JSON text that may be large or hostile.
#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>

namespace judge {

struct JsonSieve {
  bool (*keeps_key)(std::string_view key) = nullptr;  // is asked at every depth
  std::size_t deepest = 0;  // a list or map inside so many others is left out
  std::size_t most_values = std::numeric_limits<std::size_t>::max();  // of those that are kept
};

// Takes linear time, which the library's own callback does not in a list of maps. Nothing if the
// text is no JSON, or has too many values.
std::optional<nlohmann::json> parse_sifted_json(std::string_view text, const JsonSieve& sieve);

}  // namespace judge
