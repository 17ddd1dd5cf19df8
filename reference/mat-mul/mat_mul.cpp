#include <cstddef>
#include <cstdint>
#include <vector>

using Matrix = std::vector<std::vector<std::int64_t>>;

Matrix matMul(const Matrix& a, const Matrix& b) {
  Matrix product(a.size(), std::vector<std::int64_t>(b[0].size()));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t k = 0; k < b.size(); ++k) {
      for (std::size_t j = 0; j < b[k].size(); ++j) {
        product[i][j] += a[i][k] * b[k][j];
      }
    }
  }
  return product;
}
