// Enough of Haskell's lexical grammar to find top-level declarations, in broken files too.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge::language {

struct HsToken {
  // A variable may be a keyword. A constructor takes its qualifiers and a qualified name along.
  enum class Kind { variable, constructor, symbol, special, literal, pragma };

  Kind kind = Kind::special;
  std::string_view text;  // points into the source
  std::size_t offset = 0;
  int line = 0;
  int column = 0;  // as GHC counts: in characters, with tab stops 8 apart

  std::size_t end() const { return offset + text.size(); }
};

// Comments are left out. One that is never closed is the special token "{-", and the text after it
// is read as code.
std::vector<HsToken> lex_haskell(std::string_view source);

// The code of a literate file, on its own lines.
std::string unlit(std::string_view source);

// Overwrites a range with spaces, so that all other text keeps its line and offset.
void blank_out(std::string& source, std::size_t begin, std::size_t end);

}  // namespace judge::language
