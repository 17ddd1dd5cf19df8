#include <cstdint>
#include <string>
#include <utility>
#include <vector>

using Pair = std::pair<std::int64_t, std::int64_t>;

std::vector<std::string> ticktack(Pair size, const std::vector<Pair>& moves) {
  const auto [columns, rows] = size;
  std::vector<std::string> board(rows + 2, '|' + std::string(columns, ' ') + '|');
  board.front() = board.back() = std::string(columns + 2, '-');
  char player = 'x';
  for (const auto& [column, row] : moves) {
    board[rows + 1 - row][column] = player;
    player = player == 'x' ? 'o' : 'x';
  }
  return board;
}
