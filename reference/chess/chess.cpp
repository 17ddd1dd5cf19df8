#include <string>
#include <vector>

using Strings = std::vector<std::string>;

Strings chess(const Strings& white, const Strings& black) {
  Strings board;
  for (char rank = '8'; rank >= '1'; --rank) {
    board.push_back(rank + std::string(8, '.'));
  }
  const auto square = [&](const std::string& piece) -> char& {
    return board['8' - piece[2]][piece[1] - 'a' + 1];
  };
  for (const std::string& piece : white) {
    square(piece) = piece[0];
  }
  for (const std::string& piece : black) {
    square(piece) = static_cast<char>(piece[0] - 'A' + 'a');
  }
  board.emplace_back(" abcdefgh");
  return board;
}
