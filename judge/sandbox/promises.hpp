// What a sandbox protects on this host, in a user's words.
#pragma once

#include <string>
#include <vector>

#include "sandbox/sandbox.hpp"

namespace judge::sandbox {

struct Promise {
  std::string subject;
  bool full = true;  // otherwise the text says what is weaker, and the cure if there is one
  std::string text;  // may have several lines
};

std::vector<Promise> promises_of(const Sandbox& sandbox);

}  // namespace judge::sandbox
