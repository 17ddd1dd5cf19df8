#include <cstdint>
#include <iostream>
#include <vector>

void printMatrix(const std::vector<std::vector<std::int64_t>>& m) {
  for (const auto& row : m) {
    const char* separator = "";
    for (const std::int64_t element : row) {
      std::cout << separator << element;
      separator = " ";
    }
    std::cout << '\n';
  }
}
