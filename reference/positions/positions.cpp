#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

using Places = std::vector<std::pair<std::int64_t, std::int64_t>>;

Places positions(const std::vector<std::string>& crossword) {
  Places starts;
  for (std::size_t row = 0; row < crossword.size(); ++row) {
    std::size_t run = 0;
    for (std::size_t column = 0; column < crossword[row].size(); ++column) {
      run = crossword[row][column] == '.' ? run + 1 : 0;
      if (run == 2) {
        starts.emplace_back(row, column - 1);
      }
    }
  }
  return starts;
}
