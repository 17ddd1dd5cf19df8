#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

using Vector = std::vector<std::int64_t>;

std::optional<Vector> multiVecMat(const Vector& v, const std::vector<Vector>& m) {
  Vector product;
  for (const Vector& row : m) {
    if (row.size() != v.size()) {
      return std::nullopt;
    }
    product.push_back(std::inner_product(row.begin(), row.end(), v.begin(), std::int64_t{0}));
  }
  return product;
}
