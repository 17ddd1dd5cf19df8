#include "gradebook/words.hpp"

#include <algorithm>
#include <cctype>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::gradebook {
namespace {

bool is_letter_or_digit(char32_t c) {
  if (c < 0x80) {
    return std::isalnum(static_cast<int>(c)) != 0;
  }
  // Outside ASCII, all but the blocks of spaces and punctuation.
  return c >= 0xC0 && (c < 0x2000 || c > 0x206F) && (c < 0x3000 || c > 0x3003) && c != 0xFEFF;
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  const std::string folded = is_ascii ? ascii_lower(text) : fold_case_and_accents(text);
  std::vector<std::string> words(1);
  for (std::string_view rest = folded; !rest.empty();) {
    const Utf8Unit unit = first_unit(rest);
    if (unit.code_point && is_letter_or_digit(*unit.code_point)) {
      words.back() += unit.bytes;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
    rest.remove_prefix(unit.bytes.size());
  }
  std::erase(words, "");
  return words;
}

std::string key_of(std::string_view text) {
  if (!text.empty() && std::ranges::all_of(text, is_digit)) {
    return std::string(text.substr(std::min(text.find_first_not_of('0'), text.size() - 1)));
  }
  // 1.5 is not student 15.
  return parse_decimal(text) ? std::string(text) : join(words_of(text), "");
}

std::vector<std::string> keys_of_name(std::string_view name) {
  constexpr std::size_t longest_name = 8;
  std::vector<std::string> keys{key_of(name)};
  std::vector<std::string> words = words_of(name);
  if (words.size() <= longest_name && std::ranges::none_of(name, is_digit)) {
    for (std::size_t turn = 1; turn < words.size(); ++turn) {
      std::ranges::rotate(words, words.begin() + 1);
      keys.push_back(join(words, ""));
    }
  }
  std::erase(keys, "");
  return keys;
}

bool is_one_of(std::string_view text, std::string_view keys) {
  const std::string key = key_of(text);
  return !key.empty() && contains(keys, " " + key + " ");
}

std::optional<std::size_t> find_heading(const Row& header, std::string_view keys) {
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (is_one_of(header.at(column), keys)) {
      return column;
    }
  }
  return std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text) {
  return parse_real(replace_all(replace_all(trim(text), ",", "."), "\u2212", "-"));
}

}  // namespace judge::gradebook
