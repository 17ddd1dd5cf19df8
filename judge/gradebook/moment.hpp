// Dates and times as people and learning systems spell them.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "gradebook/span.hpp"

namespace judge::gradebook {

struct Moment {
  std::chrono::local_seconds clock;  // what a clock on the wall showed
  std::optional<Seconds> offset;     // from UTC, if the text said
  Seconds precision{1};              // a minute for "23:59", a day for a bare date

  // The last second that the text covers: a deadline of 23:59 lasts to 23:59:59.
  Moment last_second() const { return {clock + precision - Seconds(1), offset}; }
};

// How to read 01/02/2026. A date with dots has its day first.
enum class DateOrder { unknown, day_first, month_first };

// Throws InputError at `place` if the text is no date, or could be two.
Moment parse_moment(std::string_view text, DateOrder order, const Place& place);

// The order that this date proves, as 13/02/2026 does.
DateOrder evident_order(std::string_view text);

}  // namespace judge::gradebook
