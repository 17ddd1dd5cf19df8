#include "base/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
  std::string_view bytes;
  const char* encoding;
};

// UTF-32LE comes first because its mark starts with UTF-16LE's.
constexpr std::array<ByteOrderMark, 5> byte_order_marks{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                         {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                         {"\xFF\xFE", "UTF-16LE"},
                                                         {"\xFE\xFF", "UTF-16BE"},
                                                         {"\xEF\xBB\xBF", "UTF-8"}}};

// Mostly-ASCII text in UTF-16 has a zero in every other byte.
std::optional<DecodedText> decode_unmarked_utf16(std::string_view bytes) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    zeros.at(i % 2) += bytes[i] == '\0' ? 1 : 0;
  }
  const auto [fewer, more] = std::ranges::minmax(zeros);
  if (more * 3 < bytes.size() || fewer * 20 > more) {
    return std::nullopt;
  }
  const char* encoding = zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  std::optional<std::string> text = convert_encoding(bytes, encoding, "UTF-8");
  if (!text || contains(*text, "\0"sv)) {
    return std::nullopt;
  }
  return DecodedText{std::move(*text), encoding};
}

// The better reading of legacy bytes is the one with more letters of a single alphabet.
std::size_t plausibility(std::string_view text) {
  constexpr std::array alphabets{"áčďéěíňóřšťúůýžäĺľôŕÁČĎÉĚÍŇÓŘŠŤÚŮÝŽĽ"sv, "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"sv,
                                 "čćđšžČĆĐŠŽ"sv, "áéíóöőúüűÁÉÍÓÖŐÚÜŰ"sv,
                                 "àáâãäåæçèéêëíîïñóôõöøúüßÀÁÄÅÇÉÑÓÖØÜ"sv};
  std::array<std::size_t, alphabets.size()> letters{};
  while (!text.empty()) {
    const std::string_view character = first_unit(text).bytes;
    for (std::size_t i = 0; character.size() > 1 && i < alphabets.size(); ++i) {
      letters.at(i) += contains(alphabets.at(i), character) ? 1 : 0;
    }
    text.remove_prefix(character.size());
  }
  return std::ranges::max(letters);
}

std::optional<DecodedText> decode_legacy(std::string_view bytes) {
  std::optional<DecodedText> best;
  for (const char* encoding : {"WINDOWS-1250", "ISO-8859-2", "WINDOWS-1252", "CP852"}) {
    std::optional<std::string> text = convert_encoding(bytes, encoding, "UTF-8");
    if (text && (!best || plausibility(*text) > plausibility(best->text))) {
      best = {.text = std::move(*text), .encoding = encoding, .guessed = true};
    }
  }
  return best;
}

}  // namespace

std::optional<DecodedText> decode_text(std::string_view bytes) {
  for (const ByteOrderMark& mark : byte_order_marks) {
    if (!bytes.starts_with(mark.bytes)) {
      continue;
    }
    const std::string_view rest = bytes.substr(mark.bytes.size());
    if (std::optional<std::string> text = convert_encoding(rest, mark.encoding, "UTF-8")) {
      return DecodedText{.text = std::move(*text), .encoding = mark.encoding, .had_bom = true};
    }
    return mark.encoding == "UTF-8"sv ? decode_legacy(rest) : std::nullopt;
  }
  if (contains(bytes, "\0"sv)) {
    return decode_unmarked_utf16(bytes);
  }
  return is_utf8(bytes) ? DecodedText{std::string(bytes), "UTF-8"} : decode_legacy(bytes);
}

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to) {
  constexpr std::size_t most_growth = 4;
  std::string result(bytes.size() * most_growth, '\0');
  iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
  checked(reinterpret_cast<std::intptr_t>(converter), "convert text from " + from);
  char* in = const_cast<char*>(bytes.data());
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  const bool converted = ::iconv(converter, &in, &in_left, &out, &out_left) == 0;
  ::iconv_close(converter);
  if (!converted) {
    return std::nullopt;
  }
  result.resize(result.size() - out_left);
  result.shrink_to_fit();
  return result;
}

std::string unify_line_ends(std::string_view text) {
  std::string result = replace_all(text, "\r\n", "\n");
  std::ranges::replace(result, '\r', '\n');
  return result;
}

}  // namespace judge
