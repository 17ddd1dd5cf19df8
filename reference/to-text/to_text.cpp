// Collects bits until they form a code word.
#include <map>
#include <string>
#include <utility>
#include <vector>

std::string toText(const std::string& bits, const std::vector<std::pair<char, std::string>>& code) {
  std::map<std::string, char> symbols;
  for (const auto& [symbol, word] : code) {
    symbols[word] = symbol;
  }
  std::string text;
  std::string pending;
  for (const char bit : bits) {
    pending += bit;
    if (const auto found = symbols.find(pending); found != symbols.end()) {
      text += found->second;
      pending.clear();
    }
  }
  return text;
}
