// Finds each stone's resting place by recursion.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

// Every row is framed by obstacles and so is the floor, which saves all checks of the borders.
void drop(Board& board, std::size_t row, std::size_t column) {
  const auto can_slide_to = [&](std::size_t side) {
    return board[row + 1][column] == 'o' && board[row][side] == '.' && board[row + 1][side] == '.';
  };
  if (board[row + 1][column] == '.') {
    drop(board, row + 1, column);
  } else if (can_slide_to(column + 1)) {
    drop(board, row + 1, column + 1);
  } else if (can_slide_to(column - 1)) {
    drop(board, row + 1, column - 1);
  } else {
    board[row][column] = 'o';
  }
}

}  // namespace

int main() {
  std::size_t height = 0;
  std::size_t width = 0;
  std::cin >> height >> width;
  Board board(height);
  for (std::string& row : board) {
    std::cin >> row;
    row = '#' + row + '#';
  }
  board.emplace_back(width + 2, '#');

  int stones = 0;
  std::cin >> stones;
  for (std::size_t column = 0; stones > 0 && std::cin >> column; --stones) {
    drop(board, 0, column);
  }
  for (std::size_t row = 0; row < height; ++row) {
    std::cout << board[row].substr(1, width) << '\n';
  }
}
