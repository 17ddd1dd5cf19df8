// Field's readers of booleans, numbers and quantities, in the spellings that people use.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/strings.hpp"
#include "yaml/field.hpp"

namespace judge::yaml {
namespace {

struct Unit {
  std::string_view names;  // each between spaces
  double factor = 1;
};

constexpr std::array<Unit, 7> microsecond_units{{
    {" us µs μs ", 1},
    {" ms msec msecs millis millisecond milliseconds ", 1e3},
    {" s sec secs second seconds ", 1e6},
    {" m min mins minute minutes ", 60e6},
    {" h hr hrs hour hours ", 3600e6},
    {" d day days ", 86400e6},
    {" w week weeks ", 7 * 86400e6},
}};

constexpr std::array<Unit, 4> byte_units{{
    {" b byte bytes ", 1},
    {" k kb ki kib kilobyte kilobytes ", 1 << 10},
    {" m mb mi mib megabyte megabytes ", 1 << 20},
    {" g gb gi gib gigabyte gigabytes ", 1 << 30},
}};

// In lower case, with plain spaces and minus signs, and without separators inside a number.
std::string plain_spelling(const Field& field) {
  if (!field.is_scalar() || field.node().hazard == Hazard::joined_lines) {
    return "";
  }
  std::string text = ascii_lower(trim(field.node().text));
  text = replace_all(replace_all(text, "\u00A0", " "), "\u202F", " ");
  text = replace_all(text, "\u2212", "-");
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '_' || i == 0 || !is_digit(text[i - 1]) || !is_digit(text[i + 1])) {
      plain += text[i];
    }
  }
  return plain;
}

std::optional<double> parse_decimal(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma != std::string_view::npos && text.size() - comma == 4 &&
      parse_integer(text.substr(0, comma)).value_or(0) != 0) {
    return std::nullopt;  // 1,500 is one and a half in Prague and fifteen hundred in London.
  }
  return parse_real(replace_all(text, ",", "."));
}

// The sum of one or more numbers with units, such as "1 min 30 s".
std::optional<std::int64_t> parse_quantity(std::string_view text, std::span<const Unit> units) {
  constexpr std::string_view numeric = "0123456789.,";
  constexpr double largest = 1e18;
  double sum = 0;
  do {
    const std::string_view digits = text.substr(0, text.find_first_not_of(numeric));
    text.remove_prefix(digits.size());
    const std::string_view name = text.substr(0, text.find_first_of(numeric.substr(0, 10)));
    text.remove_prefix(name.size());
    const std::optional<double> amount = parse_decimal(digits);
    const auto unit = std::ranges::find_if(units, [name](const Unit& candidate) {
      return contains(candidate.names, fmt::format(" {} ", trim(name)));
    });
    if (!amount || unit == units.end()) {
      return std::nullopt;
    }
    sum += *amount * unit->factor;
  } while (!text.empty());
  return sum < largest ? std::optional(std::llround(sum)) : std::nullopt;
}

}  // namespace

std::optional<bool> Field::boolean() const {
  const std::string word = plain_spelling(*this);
  for (const auto& [no, yes] :
       {std::pair("false", "true"), {"no", "yes"}, {"off", "on"}, {"n", "y"}, {"0", "1"}}) {
    if (word == no || word == yes) {
      return word == yes;
    }
  }
  mismatch("true or false", "Write one of those two.");
  return std::nullopt;
}

std::optional<std::int64_t> Field::integer() const {
  std::optional<std::int64_t> value = is_scalar() ? parse_integer(node_->text) : std::nullopt;
  if (!value) {
    value = parse_integer(plain_spelling(*this));
  }
  if (!value) {
    mismatch("a whole number of at most 64 bits", "Write it in decimal digits alone, as in 1000.");
  }
  return value;
}

std::optional<std::int64_t> Field::integer(std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> value = integer();
  if (value && (*value < least || *value > most)) {
    mismatch(fmt::format("from {} to {}", least, most), "Choose a number in that range.");
    return std::nullopt;
  }
  return value;
}

std::optional<double> Field::number() const {
  const std::optional<double> value = parse_decimal(plain_spelling(*this));
  if (!value) {
    mismatch("a finite number",
             "Write it with a decimal point and no separator of thousands, as in 1500.5 or 1e-6.");
  }
  return value;
}

std::optional<double> Field::number(double least, double most) const {
  const std::optional<double> value = number();
  if (value && (*value < least || *value > most)) {
    mismatch(fmt::format("from {} to {}", least, most), "Choose a number in that range.");
    return std::nullopt;
  }
  return value;
}

std::optional<Duration> Field::duration() const {
  constexpr double most_bare_seconds = 60;  // a greater number may well be milliseconds
  std::string text = plain_spelling(*this);
  if (const std::optional<double> bare = parse_decimal(text); bare && *bare <= most_bare_seconds) {
    text += "s";
  }
  const std::optional<std::int64_t> count = parse_quantity(text, microsecond_units);
  if (!count) {
    mismatch("a time with its unit",
             "Write it like 500ms, 1.5s or 2min, with no separator of thousands.");
    return std::nullopt;
  }
  return Duration(*count);
}

std::optional<ByteSize> Field::size() const {
  const std::optional<std::int64_t> count = parse_quantity(plain_spelling(*this), byte_units);
  if (!count) {
    mismatch("a size with its unit",
             "Write it like 64KiB, 256MiB or 1.5GiB, with no separator of thousands.");
    return std::nullopt;
  }
  return ByteSize{*count};
}

}  // namespace judge::yaml
