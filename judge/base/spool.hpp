#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/fd.hpp"

namespace judge {

// Keeps bytes out of memory, in a temporary file that has no name: no sandbox can see it and no
// crash leaves it behind. Thread-safe. Everything here throws JudgeError.
class Spool {
 public:
  struct Slot {
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  Spool();

  Slot put(std::string_view bytes);
  std::string get(Slot slot) const;
  std::size_t size() const { return size_; }

 private:
  Fd file_;
  std::atomic<std::size_t> size_ = 0;
};

}  // namespace judge
