// Every mine raises the digits around it.
#include <algorithm>
#include <string>
#include <vector>

using Picture = std::vector<std::string>;

Picture minesweeper(Picture field) {
  for (std::string& row : field) {
    std::replace(row.begin(), row.end(), ' ', '0');
  }
  const int height = static_cast<int>(field.size());
  const int width = static_cast<int>(field.front().size());
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      if (field[row][column] != '*') {
        continue;
      }
      for (int y = std::max(row - 1, 0); y < std::min(row + 2, height); ++y) {
        for (int x = std::max(column - 1, 0); x < std::min(column + 2, width); ++x) {
          if (field[y][x] != '*') {
            ++field[y][x];
          }
        }
      }
    }
  }
  return field;
}
