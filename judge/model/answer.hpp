#pragma once

#include <compare>
#include <cstddef>
#include <variant>

#include "base/blob.hpp"
#include "model/value.hpp"

namespace judge {

// Printed text, or a returned value.
using Answer = std::variant<Blob, Value>;

// A position in a text, from 0. Columns count characters.
struct Position {
  std::size_t row = 0;
  std::size_t column = 0;

  auto operator<=>(const Position&) const = default;
};

}  // namespace judge
