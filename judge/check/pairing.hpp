#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace judge::check {

// Pairs `count` expected items with as many actual ones, and returns an actual item that is left
// over. Both sides are sorted, so that partners lie close. Sorting alone is not enough under a
// tolerance: (1, 5) and (1, 9) swap places if the first is computed as (1.0000001, 5).
std::optional<std::size_t> unpaired_item(
    std::size_t count, const std::function<bool(std::size_t expected, std::size_t actual)>& agree);

}  // namespace judge::check
