#include <cstddef>
#include <cstdint>
#include <vector>

std::int64_t trace(const std::vector<std::vector<std::int64_t>>& m) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < m.size(); ++i) {
    sum += m[i][i];
  }
  return sum;
}
