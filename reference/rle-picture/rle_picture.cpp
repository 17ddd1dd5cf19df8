#include <cstddef>
#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::ifstream file("encoded.txt");
  char symbol = 0;
  std::size_t count = 0;
  while (file >> symbol >> count) {
    std::cout << std::string(count, symbol == 's' ? ' ' : symbol);
    if (file.peek() != ' ') {
      std::cout << '\n';
    }
  }
}
