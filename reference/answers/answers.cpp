#include <cstddef>
#include <string>
#include <utility>
#include <vector>

using Words = std::vector<std::string>;

namespace {

// Adds a letter to the word being read. A space ends the word.
void feed(char cell, std::string& word, Words& words) {
  if (cell != ' ') {
    word += cell;
    return;
  }
  if (word.size() >= 2) {
    words.push_back(word);
  }
  word.clear();
}

}  // namespace

std::pair<Words, Words> answers(const std::vector<std::string>& crossword) {
  Words across;
  Words down;
  std::string word;
  for (const std::string& row : crossword) {
    for (const char cell : row) {
      feed(cell, word, across);
    }
    feed(' ', word, across);
  }
  for (std::size_t column = 0; column < crossword.front().size(); ++column) {
    for (const std::string& row : crossword) {
      feed(row[column], word, down);
    }
    feed(' ', word, down);
  }
  return {across, down};
}
