#include "base/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

bool holds_nul(std::string_view bytes) {
  return bytes.find('\0') != std::string_view::npos;
}

// By its byte order mark; null if it has none.
const char* unicode_encoding(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4);
  UErrorCode status = U_ZERO_ERROR;
  return ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), nullptr,
                                     &status);
}

std::string guess_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

// Null if iconv lacks either encoding.
Converter open_converter(const std::string& from, const std::string& to) {
  iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
  return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, ::iconv_close};
}

}  // namespace

std::optional<DecodedText> decode_text(std::string_view bytes, const std::string& encoding) {
  if (!holds_nul(bytes) && is_utf8(bytes)) {
    const bool had_bom = bytes.starts_with(byte_order_mark);
    return DecodedText{std::string(bytes.substr(had_bom ? byte_order_mark.size() : 0)), "UTF-8",
                       had_bom};
  }
  const char* unicode = unicode_encoding(bytes);
  DecodedText decoded{.encoding = unicode != nullptr ? unicode : encoding};
  if (decoded.encoding.empty() && !holds_nul(bytes)) {
    decoded.encoding = guess_encoding(bytes);
    decoded.guessed = true;
  }
  std::optional<std::string> text = is_encoding(decoded.encoding)
                                        ? convert_encoding(bytes, decoded.encoding, "UTF-8")
                                        : std::nullopt;
  // iconv lets numbers beyond Unicode through.
  if (!text || holds_nul(*text) || !is_utf8(*text)) {
    return std::nullopt;
  }
  decoded.legacy = unicode == nullptr;
  decoded.had_bom = text->starts_with(byte_order_mark);
  decoded.text = std::move(text->erase(0, decoded.had_bom ? byte_order_mark.size() : 0));
  return decoded;
}

bool is_encoding(const std::string& name) {
  // To iconv, no name means the locale's encoding, and what follows a slash is an option.
  return !trim(name).empty() && !contains(name, "/") && open_converter(name, "UTF-8");
}

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to) {
  constexpr std::size_t most_growth = 4;
  std::string result(bytes.size() * most_growth, '\0');
  const Converter converter = open_converter(from, to);
  checked(converter ? 0 : -1, "convert text from " + from);
  char* in = const_cast<char*>(bytes.data());
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  // The second call gives the last letter, which some converters hold back for an accent.
  if (::iconv(converter.get(), &in, &in_left, &out, &out_left) != 0 ||
      ::iconv(converter.get(), nullptr, nullptr, &out, &out_left) != 0) {
    return std::nullopt;
  }
  result.resize(result.size() - out_left);
  result.shrink_to_fit();
  return result;
}

std::string unify_line_ends(std::string_view text) {
  std::string result = replace_all(text, "\r\n", "\n");
  for (std::size_t at = 0; (at = result.find('\r', at)) != std::string::npos;) {
    result[at] = '\n';
  }
  return result;
}

}  // namespace judge
