// Tries every white man and prints the route of the one that gets anywhere.
#include <array>
#include <fstream>
#include <iostream>
#include <string>

namespace {

using Board = std::array<std::array<int, 8>, 8>;  // by rank and then file, from a1

std::string name(int rank, int file) {
  return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
}

// The landing squares from here on, each after a space.
std::string landings(const Board& board, int rank, int file) {
  for (const int side : {-1, 1}) {
    const int to = file + 2 * side;
    if (rank < 6 && to >= 0 && to < 8 && board[rank + 1][file + side] >= 3 &&
        board[rank + 2][to] == 0) {
      return ' ' + name(rank + 2, to) + landings(board, rank + 2, to);
    }
  }
  return "";
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  Board board{};
  for (int rank = 7; rank >= 0; --rank) {
    for (int& piece : board[rank]) {
      input >> piece;
    }
  }
  for (int rank = 0; rank < 8; ++rank) {
    for (int file = 0; file < 8; ++file) {
      const std::string route = landings(board, rank, file);
      if (board[rank][file] == 1 && !route.empty()) {
        std::cout << name(rank, file) << route << '\n';
      }
    }
  }
}
