#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

using Places = std::vector<std::pair<std::int64_t, std::int64_t>>;

Places negativeIndices(const std::vector<std::vector<std::int64_t>>& m) {
  Places places;
  for (std::size_t row = 0; row < m.size(); ++row) {
    for (std::size_t column = 0; column < m[row].size(); ++column) {
      if (m[row][column] < 0) {
        places.emplace_back(row, column);
      }
    }
  }
  return places;
}
