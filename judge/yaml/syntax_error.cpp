#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "yaml/source.hpp"

namespace judge::yaml {
namespace {

struct Explanation {
  std::string_view complaint;  // a part of yaml-cpp's message
  std::string_view message;
  std::string_view cure;
};

constexpr std::string_view quote_it = "If it is text, put it in quotes.";
constexpr std::array<Explanation, 11> explanations{{
    {"illegal map value", "a colon stands where YAML expects none",
     "Put text that holds a colon in quotes, and indent the keys of one map alike."},
    {"end of map not found", "this does not line up with the keys above it",
     "Indent the keys of one map alike, and write nothing after a closing quote or bracket."},
    {"end of sequence not found", "this does not line up with the list above it",
     "Indent the dashes of one list alike, and an item's keys under its first key."},
    {"end of sequence flow",
     "a list in [ ] is not closed, or lacks a comma, at or above this place",
     "Close it, and put items that hold any of # , : ? [ ] { } in quotes."},
    {"end of map flow", "a map in { } is not closed, or lacks a comma, at or above this place",
     "Close it, and put values that hold any of # , : ? [ ] { } in quotes."},
    {"illegal flow end", "this bracket closes nothing", "Remove it, or put the text in quotes."},
    {"illegal block entry", "a dash stands where no list can start", quote_it},
    {"alias", "YAML takes a value that starts with * for an alias", quote_it},
    {"anchor", "YAML takes a value that starts with * or & for an alias or its anchor", quote_it},
    {"escape character", "a backslash in double quotes starts an escape, and this one is unknown",
     "Double the backslash, or use single quotes."},
    {"invalid unicode", "this escape is not a whole character",
     "Type the character itself, or write it as \\U and eight hexadecimal digits."},
}};

// Where the value on a line starts, after any dashes and key.
std::size_t value_start(std::string_view line) {
  std::size_t at = std::min(line.find_first_not_of("- "), line.size());
  const std::size_t colon = line.find(": ", at);
  if (colon != std::string_view::npos && line.find_first_of("\"'#", at) > colon) {
    at = colon + 1 + indent_of(line.substr(colon + 1));
  }
  return at;
}

// The parser often trips some lines after the cause, so this reads the lines up to `limit`.
std::optional<Slip> earlier_cause(std::string_view source, std::size_t limit) {
  bool in_block = false;
  std::size_t owner = 0;
  std::size_t block_indent = 0;
  std::string_view line;
  for (std::size_t at = 0; at <= limit && at < source.size(); at += line.size() + 1) {
    line = rest_of_line(source, at);
    const std::size_t depth = indent_of(line);
    if (in_block && (depth > owner || depth == line.size())) {
      if (depth < line.size() && depth < block_indent) {
        return uneven_block(at + depth);
      }
      if (depth < line.size() && block_indent <= owner) {
        block_indent = depth;
      }
      continue;
    }
    if (line.substr(depth).starts_with('\t') && !trim(line).empty()) {
      return Slip{at + depth, "this line is indented with a tab, which YAML forbids",
                  "Indent with spaces."};
    }
    if (line.starts_with("```")) {
      return Slip{at, "this is a Markdown fence, which is no part of YAML", "Remove both fences."};
    }
    const std::size_t start = value_start(line);
    // Before a value, or in place of the space that would have started one.
    const std::size_t no_break = line.find("\u00A0");
    if (no_break != std::string_view::npos && (no_break <= start || line[no_break - 1] == ':')) {
      return no_break_space(at + no_break);
    }
    const std::string_view value = trim_end(line.substr(start));
    if (value.find_first_of("\"'") == 0 && closing_quote(value, 0) == std::string_view::npos &&
        !value.ends_with('\\')) {
      return unclosed_quote(at + start);
    }
    in_block = value.starts_with('|');
    owner = std::min(line.find_first_not_of("- "), start - std::min<std::size_t>(start, 2));
    const std::size_t digit = value.substr(0, 3).find_first_of("123456789");
    block_indent = digit == std::string_view::npos ? 0 : owner + (value[digit] - '0');
  }
  return std::nullopt;
}

}  // namespace

Slip explain_syntax_error(std::string_view source, std::size_t at, std::string_view complaint) {
  if (std::optional<Slip> cause = earlier_cause(source, at)) {
    return *cause;
  }
  for (const Explanation& known : explanations) {
    if (contains(complaint, known.complaint)) {
      return {at, std::string(known.message), std::string(known.cure)};
    }
  }
  return {at, fmt::format("this is not valid YAML ({})", complaint), std::string(quote_it)};
}

}  // namespace judge::yaml
