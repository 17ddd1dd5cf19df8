#include "yaml/quote.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "base/unicode.hpp"

namespace judge::yaml {

std::string quote(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const Utf8Unit unit = first_unit(text);
    text.remove_prefix(unit.bytes.size());
    const auto code = static_cast<std::uint32_t>(unit.code_point.value());
    if (code == '"' || code == '\\') {
      result.append("\\").append(unit.bytes);
    } else if (code == '\n' || code == '\t' || code == '\r') {
      result += printable_line(unit.bytes);
    } else if ((code >= ' ' && code <= '~') || printable(unit.bytes) == unit.bytes) {
      result += unit.bytes;
    } else {
      result += code <= 0xFFFF ? fmt::format("\\u{:04X}", code) : fmt::format("\\U{:08X}", code);
    }
  }
  return result + '"';
}

}  // namespace judge::yaml
