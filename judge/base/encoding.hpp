// Text files as people save them, turned into UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

struct DecodedText {
  std::string text;      // UTF-8 without a byte order mark; line ends are untouched
  std::string encoding;  // what it was, by iconv's name
  bool had_bom = false;
  // The bytes were not Unicode, so characters outside ASCII may be wrong. Callers refuse the
  // file or say so wherever such a character can matter.
  bool guessed = false;
};

// Recognises UTF-8, UTF-16 and UTF-32, and otherwise picks the likeliest of Windows-1250,
// ISO 8859-2, Windows-1252 and code page 852. Returns nothing for data that is not text.
std::optional<DecodedText> decode_text(std::string_view bytes);

// Returns nothing if `bytes` is invalid in `from`, or holds a character that `to` lacks.
std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to);

// CRLF and a lone CR become LF.
std::string unify_line_ends(std::string_view text);

}  // namespace judge
