#include "yaml/source.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace judge::yaml {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Whether what follows a `#` reads as a remark, and not as more of a board.
bool is_remark(std::string_view comment) {
  const std::string_view words = comment.substr(1);
  const auto wordy = [](char c) { return !contains(" \t#.*+-|_=", {&c, 1}); };
  return words.starts_with(' ') && std::ranges::any_of(words, wordy) &&
         (!contains(words, "#") || std::ranges::any_of(split(words, ' '), [&](auto word) {
           return std::ranges::count_if(word, wordy) > 2;
         }));
}

// YAML joins two neighbouring lines of `span` with a space, unless a blank line parts them.
Hazard folding_hazard(std::string_view source, std::string_view span, bool escapes) {
  constexpr std::size_t wrap_width = 72;
  Hazard hazard = Hazard::none;
  if (!contains(span, "\n")) {
    return hazard;
  }
  const std::vector<std::string_view> lines = split(span, '\n');
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    if (line.empty() || trim(lines[i + 1]).empty() || (escapes && line.ends_with('\\'))) {
      continue;
    }
    const auto offset = static_cast<std::size_t>(line.data() - source.data());
    if (line_around(source, offset).size() < wrap_width || !contains(line, " ")) {
      return Hazard::joined_lines;
    }
    hazard = Hazard::wrapped_lines;
  }
  return hazard;
}

ScalarReading inspect_bare(std::string_view source, std::size_t at, std::string_view value) {
  if (value.starts_with("\u00A0")) {
    return {.slip = no_break_space(at)};
  }
  // The source holds the same characters as the value, with other white space between them.
  std::size_t end = at;
  for (const char c : value) {
    if (!is_space(c)) {
      end = std::min(source.find(c, end), source.size() - 1) + 1;
    }
  }
  const std::size_t next = source.find_first_not_of(" \t", end);
  if (next != nowhere && source[next] == '#' && !is_remark(rest_of_line(source, next))) {
    return {Hazard::cut_at_hash};
  }
  if (at >= 2 && source[at - 1] == ',' && is_digit(source[at - 2]) && is_digit(source[at])) {
    return {Hazard::glued_to_digit};
  }
  return {folding_hazard(source, source.substr(at, end - at), false)};
}

ScalarReading inspect_quoted(std::string_view source, std::size_t at) {
  const std::size_t end = closing_quote(source, at);
  if (end == nowhere) {
    return {.slip = unclosed_quote(at)};
  }
  return {folding_hazard(source, source.substr(at, end + 1 - at), source[at] == '"')};
}

ScalarReading inspect_block(std::string_view source, std::size_t at, Nesting nesting) {
  const std::string_view header = rest_of_line(source, at);
  const std::string_view marks = header.substr(0, header.find_first_of(" \t"));
  const std::size_t digit = marks.find_first_of("123456789");
  std::size_t indent = digit == nowhere ? 0 : nesting.owner + (marks[digit] - '0');
  const std::size_t start = at + header.size() + 1;
  std::size_t end = start;
  std::size_t opening_blank = 0;  // a first row of spaces alone sets the indentation too
  std::string_view last_row;
  for (std::string_view line; end < source.size(); end += line.size() + 1) {
    line = rest_of_line(source, end);
    const std::size_t depth = indent_of(line);
    if (depth == line.size()) {
      opening_blank = indent == 0 ? std::max(opening_blank, depth) : opening_blank;
      continue;
    }
    if (depth > nesting.owner) {
      indent = indent == 0 ? std::max(depth, opening_blank) : indent;
      if (depth < indent) {
        return {.slip = uneven_block(end + depth)};
      }
      last_row = trim(line);
      continue;
    }
    const std::string_view row = trim(line);
    if (row.starts_with('#') && !is_remark(row) &&
        (last_row.empty() || last_row.size() == row.size())) {
      return {.slip = Slip{end + depth, "this row is not indented, so YAML drops it as a comment",
                           "Indent it like the other rows. If it is a comment, write '# words'."}};
    }
    break;
  }
  if (marks.starts_with('>')) {
    return {folding_hazard(source, source.substr(start, end - start), false)};
  }
  return {digit == nowhere && indent > nesting.owner + nesting.step ? Hazard::lost_indent
                                                                    : Hazard::none};
}

}  // namespace

ScalarReading inspect_scalar(std::string_view source, std::size_t at, std::string_view value,
                             Nesting nesting) {
  switch (source[at]) {
    case '|':
    case '>':
      return inspect_block(source, at, nesting);
    case '"':
    case '\'':
      return inspect_quoted(source, at);
    default:
      return inspect_bare(source, at, value);
  }
}

std::string_view line_around(std::string_view source, std::size_t at) {
  return rest_of_line(source, at == 0 ? 0 : source.rfind('\n', at - 1) + 1);
}

std::string_view rest_of_line(std::string_view source, std::size_t at) {
  return source.substr(at, source.find('\n', at) - at);
}

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

std::size_t content_offset(std::string_view source, std::size_t at) {
  while (source[at] == '&' || source[at] == '!' || source[at] == '#') {
    at = source.find_first_of(source[at] == '#' ? "\n" : " \t\n", at);
    at = std::min(source.find_first_not_of(" \t\n", at), source.size() - 1);
  }
  return at;
}

int dash_line_before(std::string_view source, std::size_t at, int line) {
  for (std::size_t end = source.rfind('\n', at); line > 1 && end > 0; --line) {
    const std::string_view text = line_around(source, end);
    if (trim(text).starts_with('-')) {
      break;
    }
    end -= std::min(end, text.size() + 1);
  }
  return line;
}

std::size_t closing_quote(std::string_view source, std::size_t at) {
  const char quote = source[at];
  for (std::size_t i = at + 1; i < source.size(); ++i) {
    if (quote == '"' ? source[i] == '\\' : source.substr(i, 2) == "''") {
      ++i;
    } else if (source[i] == quote) {
      return i;
    }
  }
  return nowhere;
}

Slip unclosed_quote(std::size_t at) {
  return {at, "this quote is not closed on its line", "Add the closing quote.", true};
}

Slip uneven_block(std::size_t at) {
  return {at, "this row is indented less than the first row of its block",
          "Write '|2' and indent the block by 2 to keep leading spaces, or write a list of rows "
          "in quotes."};
}

Slip no_break_space(std::size_t at) {
  return {at, "this is a no-break space, which text copied from a web page often has",
          "Replace it with an ordinary space.", true};
}

}  // namespace judge::yaml
