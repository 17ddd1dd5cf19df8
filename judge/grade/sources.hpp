#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"

namespace judge::grade {

struct Sources {
  Files files;                     // UTF-8 without a byte order mark, with LF line ends
  std::vector<std::string> notes;  // on encodings that had to be guessed
};

// The text files among `files`, however they were saved. Other files are left out.
Sources decode_sources(const Files& files);

}  // namespace judge::grade
