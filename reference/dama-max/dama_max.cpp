// A depth-first search that marks captured pieces on the board and unmarks them on the way back.
// With --all after the file name it prints every longest capture, one a line.
#include <array>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace {

enum Piece { empty, man, king, black_man, black_king, blocked };

using Length = std::pair<int, int>;  // captures, then distance

struct Search {
  std::array<std::array<int, 8>, 8> board{};  // by rank and then file, from a1
  Length best{1, 0};
  std::set<std::string> best_moves;

  int at(int rank, int file) const {
    return rank >= 0 && rank < 8 && file >= 0 && file < 8 ? board[rank][file] : blocked;
  }

  void visit(int piece, int rank, int file, std::string move, Length length) {
    move += {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
    if (length > best) {
      best = length;
      best_moves.clear();
    }
    if (length == best) {
      best_moves.insert(move);
    }
    for (const auto& [up, right] : {std::pair{1, -1}, {1, 1}, {-1, -1}, {-1, 1}}) {
      if (piece == man && up < 0) {
        continue;
      }
      int over = 1;
      while (piece == king && at(rank + over * up, file + over * right) == empty) {
        ++over;
      }
      const int victim = at(rank + over * up, file + over * right);
      if (victim != black_man && victim != black_king) {
        continue;
      }
      board[rank + over * up][file + over * right] = blocked;
      const int reach = piece == king ? 7 : 2;
      for (int to = over + 1; to <= reach && at(rank + to * up, file + to * right) == empty; ++to) {
        visit(piece, rank + to * up, file + to * right, move + ' ',
              {length.first + 1, length.second + to});
      }
      board[rank + over * up][file + over * right] = victim;
    }
  }
};

}  // namespace

int main(int argc, char** argv) {
  Search search;
  std::ifstream input(argv[1]);
  for (int rank = 7; rank >= 0; --rank) {
    for (int& piece : search.board[rank]) {
      input >> piece;
    }
  }
  for (int rank = 0; rank < 8; ++rank) {
    for (int file = 0; file < 8; ++file) {
      const int piece = search.board[rank][file];
      if (piece == man || piece == king) {
        search.board[rank][file] = empty;
        search.visit(piece, rank, file, "", {0, 0});
        search.board[rank][file] = piece;
      }
    }
  }
  const bool all = argc > 2 && std::string_view(argv[2]) == "--all";
  for (const std::string& move : search.best_moves) {
    std::cout << move << '\n';
    if (!all) {
      break;
    }
  }
}
