#include <cstddef>
#include <string>
#include <vector>

using Picture = std::vector<std::string>;

Picture maze(Picture grid, const std::string& moves) {
  std::size_t row = 0;
  while (grid[row].find('s') == std::string::npos) {
    ++row;
  }
  std::size_t column = grid[row].find('s');
  for (const char move : moves) {
    if (move == 'u') {
      --row;
    } else if (move == 'd') {
      ++row;
    } else if (move == 'l') {
      --column;
    } else {
      ++column;
    }
    grid[row][column] = '.';
  }
  return grid;
}
