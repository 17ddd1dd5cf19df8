#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"
#include "model/value.hpp"

namespace judge {

// The input of one case. Code that plans runs is given this and never a Case, so it has no answer
// to leak.
struct Stimulus {
  Blob input;                     // standard input
  std::vector<std::string> args;  // a program's command line
  std::vector<Value> call;        // a function's arguments
  Files files;                    // placed in the working directory

  bool operator==(const Stimulus&) const = default;
};

}  // namespace judge
