// The picture grows by a row or a column whenever the pen would leave it.
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

std::vector<std::string> draw(const std::vector<std::pair<char, std::int64_t>>& moves) {
  std::vector<std::string> picture{"X"};
  std::size_t row = 0;
  std::size_t column = 0;
  for (const auto& [direction, steps] : moves) {
    for (std::int64_t step = 0; step < steps; ++step) {
      const std::size_t width = picture.front().size();
      if (direction == 'u' && row-- == 0) {
        row = 0;
        picture.emplace(picture.begin(), width, ' ');
      } else if (direction == 'd' && ++row == picture.size()) {
        picture.emplace_back(width, ' ');
      } else if (direction == 'l' && column-- == 0) {
        column = 0;
        for (std::string& cells : picture) {
          cells.insert(cells.begin(), ' ');
        }
      } else if (direction == 'r' && ++column == width) {
        for (std::string& cells : picture) {
          cells.push_back(' ');
        }
      }
      picture[row][column] = 'X';
    }
  }
  return picture;
}
