#include "model/units.hpp"

#include <fmt/core.h>

#include <cmath>

namespace judge {
namespace {

std::string two_decimals(double number) {
  std::string text = fmt::format("{:.2f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

}  // namespace

Points Points::of(double points) {
  return Points(std::llround(points * 1e9));
}

Points Points::scaled(double factor) const {
  return Points(std::llround(static_cast<long double>(billionths_) * factor));
}

Points Points::share(Points part, Points whole) const {
  if (part == whole || whole == Points()) {
    return *this;
  }
  return Points(
      std::llround(static_cast<long double>(billionths_) * part.billionths_ / whole.billionths_));
}

double Points::to_double() const {
  return std::round(static_cast<double>(billionths_) / 1e3) / 1e6;
}

std::string to_string(Duration duration) {
  const double milliseconds = std::chrono::duration<double, std::milli>(duration).count();
  return milliseconds < 1000 ? two_decimals(milliseconds) + " ms"
                             : two_decimals(milliseconds / 1000) + " s";
}

std::string to_string(ByteSize size) {
  auto amount = static_cast<double>(size.bytes);
  for (const char* unit : {" bytes", " KiB", " MiB"}) {
    if (amount < 1024) {
      return two_decimals(amount) + unit;
    }
    amount /= 1024;
  }
  return two_decimals(amount) + " GiB";
}

std::string to_string(Points points) {
  return two_decimals(points.to_double());
}

}  // namespace judge
