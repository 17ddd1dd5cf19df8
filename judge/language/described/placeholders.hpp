// The {names} in a recipe's commands. No shell is involved, so a value is never split or unquoted.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"

namespace judge::language {

// A word is repeated for each value of its placeholder, so it is left out if there is none.
using Placeholders = std::map<std::string, std::vector<std::string>>;

struct Placeholder {
  std::size_t start = 0;
  std::size_t size = 0;
  std::string name;
  int added = 0;  // the 32 of {memory_mib+32}
};

// A shell's ${name} is not among them.
std::vector<Placeholder> placeholders_in(std::string_view word);

std::vector<std::string> fill_in(const std::vector<std::string>& words, const Placeholders& values);

// So that an artifact can carry what its build found out.
Blob pack_placeholders(const Placeholders& values);
Placeholders unpack_placeholders(const Blob& packed);

}  // namespace judge::language
