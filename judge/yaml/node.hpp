// The parsed form of a YAML file. Other folders read it through field.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/findings.hpp"

namespace judge::yaml {

// What a file may hold. docs/tasks.md states the same figures.
inline constexpr std::size_t most_bytes = std::size_t{32} << 20;  // also with aliases expanded
inline constexpr std::size_t most_values = 2'000'000;             // likewise
inline constexpr std::size_t most_depth = 64;

// Valid YAML that probably does not say what its author meant, where the value is literal text.
enum class Hazard : std::uint8_t {
  none,
  cut_at_hash,     // `a #b` is "a"
  joined_lines,    // short lines without `|` become one
  wrapped_lines,   // the same, but with long lines, as programs that write YAML wrap them
  lost_indent,     // every row of a block is indented further than the file's habit
  glued_to_digit,  // the 5 of `[1,5]`
};

struct TreeNode {
  // `empty` is a value left out; `null` is one spelt null or ~.
  enum class Kind : std::uint8_t { empty, null, scalar, list, map };

  Kind kind = Kind::empty;
  bool bare = false;  // a scalar without quotes or `|`, or a list in brackets
  Hazard hazard = Hazard::none;
  int line = 0;
  int column = 0;
  std::string text;                // valid UTF-8
  std::vector<TreeNode> children;  // of a map: key, value, key, value; keys are distinct scalars
};

// `text` is UTF-8 with LF line ends. Returns nothing after an error that leaves no usable tree.
std::optional<TreeNode> parse(const std::string& file, std::string_view text, Findings& findings);

}  // namespace judge::yaml
