#include <cstdint>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

std::vector<std::vector<std::int64_t>> loadMatrix(const std::string& filename) {
  std::vector<std::vector<std::int64_t>> matrix;
  std::ifstream file(filename);
  for (std::string line; std::getline(file, line);) {
    std::istringstream numbers(line);
    auto& row = matrix.emplace_back();
    for (std::int64_t number = 0; numbers >> number;) {
      row.push_back(number);
    }
  }
  return matrix;
}
