#include "language/haskell/lexer.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::language {
namespace {

// Of the name or number that `rest` starts with.
std::size_t hs_word_length(std::string_view rest, bool with_dots) {
  std::size_t n = 0;
  while (n < rest.size()) {
    const Utf8Unit unit = first_unit(rest.substr(n));
    const CharacterClass kind = class_of(unit);
    if (kind != CharacterClass::word && kind != CharacterClass::capital && rest[n] != '_' &&
        rest[n] != '\'' && (!with_dots || rest[n] != '.')) {
      break;
    }
    n += unit.bytes.size();
  }
  return n;
}

bool is_hs_symbol_byte(char c) {
  return std::string_view("!#$%&*+./<=>?@\\^|-~:").find(c) != std::string_view::npos;
}

std::size_t run_length(std::string_view rest, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::ranges::find_if_not(rest, belongs) - rest.begin());
}

// 0 if it is never closed.
std::size_t nested_comment_length(std::string_view rest) {
  int depth = 0;
  for (std::size_t n = 0; n + 1 < rest.size(); ++n) {
    const std::string_view pair = rest.substr(n, 2);
    if (pair == "{-" || pair == "-}") {
      depth += pair == "{-" ? 1 : -1;
      ++n;
      if (depth == 0) {
        return n + 1;
      }
    }
  }
  return 0;
}

// Of the white space or comment that `rest` starts with.
std::size_t ignored_length(std::string_view rest, int column) {
  const std::string_view symbols = rest.substr(0, run_length(rest, is_hs_symbol_byte));
  if ((symbols.size() > 1 && symbols.find_first_not_of('-') == std::string_view::npos) ||
      (column == 1 && rest.starts_with("#!"))) {
    return std::min(rest.find('\n'), rest.size());
  }
  if (rest.starts_with("{-")) {
    return rest.starts_with("{-#") ? 0 : nested_comment_length(rest);
  }
  const Utf8Unit unit = first_unit(rest);
  return class_of(unit) == CharacterClass::space ? unit.bytes.size() : run_length(rest, is_space);
}

// An unclosed string ends with its line.
std::size_t hs_string_length(std::string_view rest) {
  std::size_t n = 1;
  while (n < rest.size() && rest[n] != '"' && rest[n] != '\n') {
    if (rest[n++] == '\\') {
      const std::size_t gap = run_length(rest.substr(n), is_space);
      n += gap > 0 && !rest.substr(n + gap).starts_with('\\') ? 0 : gap + 1;
    }
  }
  return n < rest.size() && rest[n] == '"' ? n + 1 : std::min(n, rest.size());
}

std::size_t hs_character_length(std::string_view rest) {
  if (rest.size() < 3) {
    return 1;
  }
  const std::size_t close = rest[1] == '\\' ? rest.substr(0, 12).find('\'', 3)
                                            : 1 + first_unit(rest.substr(1)).bytes.size();
  return close < rest.size() && rest[close] == '\'' ? close + 1 : 1;
}

HsToken read_hs_token(std::string_view rest) {
  using Kind = HsToken::Kind;
  if (rest.starts_with("{-")) {
    const std::size_t length = nested_comment_length(rest);
    return length > 0 ? HsToken{Kind::pragma, rest.substr(0, length)}
                      : HsToken{Kind::special, rest.substr(0, 2)};
  }
  if (rest[0] == '"' || rest[0] == '\'') {
    return {Kind::literal,
            rest.substr(0, rest[0] == '"' ? hs_string_length(rest) : hs_character_length(rest))};
  }
  if (class_of(first_unit(rest)) == CharacterClass::capital) {
    return {Kind::constructor, rest.substr(0, hs_word_length(rest, true))};
  }
  if (const std::size_t length = hs_word_length(rest, false); length > 0) {
    return {is_digit(rest[0]) ? Kind::literal : Kind::variable, rest.substr(0, length)};
  }
  if (is_hs_symbol_byte(rest[0])) {
    return {Kind::symbol, rest.substr(0, run_length(rest, is_hs_symbol_byte))};
  }
  const std::string_view character = first_unit(rest).bytes;
  return {character.size() > 1 ? Kind::symbol : Kind::special, character};
}

}  // namespace

std::vector<HsToken> lex_haskell(std::string_view source) {
  std::vector<HsToken> tokens;
  int line = 1;
  int column = 1;
  // Each unclosed comment costs a pass over the rest, which to GHC is all comment anyway.
  int unclosed_left = 20;
  for (std::size_t offset = 0; offset < source.size() && unclosed_left > 0;) {
    const std::string_view rest = source.substr(offset);
    std::size_t length = ignored_length(rest, column);
    if (length == 0) {
      const HsToken token = read_hs_token(rest);
      unclosed_left -= token.text == "{-" ? 1 : 0;
      tokens.push_back({token.kind, token.text, offset, line, column});
      length = token.text.size();
    }
    for (const char c : source.substr(offset, length)) {
      if (c == '\n') {
        ++line;
        column = 1;
      } else if (c == '\t') {
        column += 8 - (column - 1) % 8;
      } else if ((static_cast<unsigned char>(c) & 0xC0) != 0x80) {
        ++column;
      }
    }
    offset += length;
  }
  return tokens;
}

std::string unlit(std::string_view source) {
  std::string code;
  bool inside = false;
  for (const std::string_view line : split_lines(source)) {
    inside = inside && !line.starts_with("\\end{code}");
    if (inside) {
      code += line;
    } else if (line.starts_with('>')) {
      code += " " + std::string(line.substr(1));
    }
    inside = inside || line.starts_with("\\begin{code}");
    code += '\n';
  }
  return code;
}

void blank_out(std::string& source, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) {
    source[i] = source[i] == '\n' || source[i] == '\t' ? source[i] : ' ';
  }
}

}  // namespace judge::language
