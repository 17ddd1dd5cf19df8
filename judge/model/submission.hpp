#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"

namespace judge {

// A snapshot of what one student handed in, byte for byte.
struct Submission {
  Files files;
  std::vector<std::string> notes;  // each guess made and each file passed over, as a sentence
};

}  // namespace judge
