#include "grade/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "language/language.hpp"

namespace judge::grade {
namespace {

// A comment such as "# -*- coding: cp1251 -*-" near the top beats any guess.
std::optional<std::string> decode_as_declared(std::string_view bytes) {
  const std::string head = ascii_lower(bytes.substr(0, 200));
  const std::size_t at = std::min(head.find("coding:"), head.find("coding="));
  if (at == std::string::npos) {
    return std::nullopt;
  }
  std::string_view name = trim(std::string_view(head).substr(at + std::size("coding")));
  name = name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_"));
  const std::string for_iconv = replace_all(replace_all(name, "_", "-"), "latin-", "latin");
  try {
    return name.empty() ? std::nullopt : convert_encoding(bytes, for_iconv, "UTF-8");
  } catch (const JudgeError&) {
    return std::nullopt;  // An encoding that iconv does not know.
  }
}

// Compilers pass over a stray NUL, and a crashed editor can pad a file with them.
std::optional<DecodedText> decode_despite_nuls(std::string_view bytes) {
  constexpr int most_strays = 2;
  std::string text(bytes.substr(0, bytes.find_last_not_of('\0') + 1));
  return text.empty() || std::erase(text, '\0') > most_strays ? std::nullopt : decode_text(text);
}

}  // namespace

Sources decode_sources(const Files& files) {
  Sources sources;
  for (const auto& [name, content] : files) {
    std::optional<DecodedText> decoded = decode_text(content.view());
    if (!decoded && language::language_of_file(name) != nullptr) {
      decoded = decode_despite_nuls(content.view());
      if (decoded) {
        sources.notes.push_back(fmt::format("{} holds NUL bytes; they were left out.", name));
      }
    }
    if (!decoded) {
      continue;
    }
    if (decoded->guessed) {
      if (std::optional<std::string> declared = decode_as_declared(content.view())) {
        decoded->text = std::move(*declared);
      } else if (language::language_of_file(name) != nullptr) {
        sources.notes.push_back(
            fmt::format("{} is not UTF-8; it was read as {}.", name, decoded->encoding));
      }
    }
    sources.files[name] = unify_line_ends(decoded->text);
  }
  return sources;
}

}  // namespace judge::grade
