// The header and top-level declarations of a Haskell file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/haskell/lexer.hpp"

namespace judge::language {

struct HsDeclaration {
  enum class Kind {
    import,
    signature,  // a fixity declaration too: both list names that are defined elsewhere
    equation,
    other,  // a type, class, instance or pragma, or text that is no declaration
  };

  Kind kind = Kind::other;
  std::vector<HsToken> tokens;
  std::vector<HsToken> names;  // the values that it defines or describes, or the imported module
  // It has an open brace or is indented too far, for which GHC would blame a later declaration.
  bool misleads_parser = false;
};

// Its tokens point into the source.
struct HsOutline {
  std::vector<HsToken> pragmas;  // those before the header
  std::vector<HsToken> header;   // from `module` to `where`; empty if there is none
  std::string module = "Main";
  std::vector<HsDeclaration> declarations;
};

HsOutline outline_haskell(std::string_view source);

}  // namespace judge::language
