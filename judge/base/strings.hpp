// Byte-wise string helpers. unicode.hpp has those that need to know characters.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

inline constexpr std::string_view ascii_spaces = " \t\n\r\v\f";

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool contains(std::string_view text, std::string_view part);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Keeps empty parts, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
// Splits at LF. A final LF ends the last line rather than starting another.
std::vector<std::string_view> split_lines(std::string_view text);
// The parts of a temporary string would outlive it.
void split(std::same_as<std::string> auto&& text, char separator) = delete;
void split_lines(std::same_as<std::string> auto&& text) = delete;
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// The whole text as a decimal number with an optional sign. A real must be finite.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

// "1 case", "2 cases".
std::string count_of(std::size_t count, std::string_view noun);

// `word` as a POSIX shell reads it back, quoted only where needed.
std::string shell_quote(std::string_view word);

// The candidate that `typed` is probably a misspelling of.
std::optional<std::string> closest_match(std::string_view typed,
                                         const std::vector<std::string>& candidates);

}  // namespace judge
