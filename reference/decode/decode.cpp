// An entry refers only to earlier ones, so one pass from the last entry to the first is enough.
#include <ranges>
#include <string>
#include <utility>
#include <vector>

std::string decode(std::string text, const std::vector<std::pair<char, std::string>>& dictionary) {
  for (const auto& [key, pair] : std::views::reverse(dictionary)) {
    std::string expanded;
    for (const char symbol : text) {
      expanded += symbol == key ? pair : std::string(1, symbol);
    }
    text = expanded;
  }
  return text;
}
