#include <map>
#include <string>
#include <utility>
#include <vector>

using Picture = std::vector<std::string>;

Picture puzzle(Picture board, const std::string& moves) {
  std::map<char, char*> cell_of;
  for (std::string& row : board) {
    for (char& cell : row) {
      cell_of[cell] = &cell;
    }
  }
  for (const char tile : moves) {
    std::swap(*cell_of[tile], *cell_of[' ']);
    std::swap(cell_of[tile], cell_of[' ']);
  }
  return board;
}
