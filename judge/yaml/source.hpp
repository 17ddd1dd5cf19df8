// Looks at the raw text around a value, for what the parser drops without a word.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "yaml/node.hpp"

namespace judge::yaml {

// A mistake at a byte offset.
struct Slip {
  std::size_t at = 0;
  std::string message;
  std::string cure;
  bool derails = false;  // what follows is misread, so further errors would be noise
};

struct ScalarReading {
  Hazard hazard = Hazard::none;
  std::optional<Slip> slip;
};

// The indentation of the key or dash that owns a scalar, and the file's widest step so far.
struct Nesting {
  std::size_t owner = 0;
  std::size_t step = 2;
};

// `source` ends with LF in all of these. `at` is where the scalar that was parsed as `value`
// starts.
ScalarReading inspect_scalar(std::string_view source, std::size_t at, std::string_view value,
                             Nesting nesting);

// Restates one of yaml-cpp's errors by its likely cause.
Slip explain_syntax_error(std::string_view source, std::size_t at, std::string_view complaint);

// The line that holds `at`, and the part of it from `at` on, without the line end.
std::string_view line_around(std::string_view source, std::size_t at);
std::string_view rest_of_line(std::string_view source, std::size_t at);
std::size_t indent_of(std::string_view line);

// Past any anchor and tag at `at`, and the comments after them.
std::size_t content_offset(std::string_view source, std::size_t at);
// The number of the last line above `at` that starts a list item. `line` is the one just above.
int dash_line_before(std::string_view source, std::size_t at, int line);

// The offset of the quote that closes the one at `at`, or npos.
std::size_t closing_quote(std::string_view source, std::size_t at);

Slip unclosed_quote(std::size_t at);
Slip uneven_block(std::size_t at);
Slip no_break_space(std::size_t at);

}  // namespace judge::yaml
