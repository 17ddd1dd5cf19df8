#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::language {

struct GhcError {
  Place place;
  std::string summary;  // its first statement, on one line
  std::string text;     // all of it
};

// The errors that have a place, in order.
std::vector<GhcError> parse_ghc_errors(std::string_view diagnostics);

// The place in "3:5: ...", "3:5-9" or "(3,5)-(4,1)", as GHC writes them after a file's name.
Place parse_ghc_place(std::string file, std::string_view text);

}  // namespace judge::language
