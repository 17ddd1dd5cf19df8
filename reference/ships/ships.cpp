#include <cstdint>
#include <string>
#include <utility>
#include <vector>

using Picture = std::vector<std::string>;

Picture ships(Picture field, const std::vector<std::pair<char, std::int64_t>>& shots) {
  for (const auto& [column, row] : shots) {
    char& cell = field[10 - row][column - 'a'];
    if (cell == 'o') {
      cell = 'x';
    } else if (cell == ' ') {
      cell = '.';
    }
  }
  for (int row = 1; row <= 10; ++row) {
    field[10 - row].insert(0, (row < 10 ? "  " : " ") + std::to_string(row));
  }
  field.emplace_back("   abcdefghij");
  return field;
}
