// An entry refers only to earlier ones, so one pass from the last entry to the first is enough.
#include <string>
#include <utility>
#include <vector>

std::string decode(std::string text, const std::vector<std::pair<char, std::string>>& dictionary) {
  for (auto entry = dictionary.rbegin(); entry != dictionary.rend(); ++entry) {
    std::string expanded;
    for (const char symbol : text) {
      expanded += symbol == entry->first ? entry->second : std::string(1, symbol);
    }
    text = expanded;
  }
  return text;
}
