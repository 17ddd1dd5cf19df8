// Bareiss's elimination: every division is exact, so it stays within the integers.
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

double determinant(std::vector<std::vector<std::int64_t>> m) {
  std::int64_t sign = 1;
  std::int64_t previous = 1;
  for (std::size_t k = 0; k < m.size(); ++k) {
    for (std::size_t i = k + 1; i < m.size() && m[k][k] == 0; ++i) {
      std::swap(m[k], m[i]);
      sign = -sign;
    }
    if (m[k][k] == 0) {
      return 0;
    }
    for (std::size_t i = k + 1; i < m.size(); ++i) {
      for (std::size_t j = k + 1; j < m.size(); ++j) {
        m[i][j] = (m[i][j] * m[k][k] - m[i][k] * m[k][j]) / previous;
      }
    }
    previous = m[k][k];
  }
  return static_cast<double>(sign * previous);
}
