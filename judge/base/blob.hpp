#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/digest.hpp"

namespace judge {

// Immutable bytes that are cheap to copy and safe to share between threads.
class Blob {
 public:
  Blob() = default;
  Blob(std::string bytes);  // NOLINT(google-explicit-constructor): a string is bytes
  Blob(const char* bytes);  // NOLINT(google-explicit-constructor)

  // All of a regular file or memfd, whatever the descriptor's offset. A large one is mapped
  // instead of copied, so it must not change afterwards. Throws JudgeError.
  static Blob from_fd(int fd);

  std::string_view view() const;
  std::string str() const { return std::string(view()); }
  std::size_t size() const { return view().size(); }
  bool empty() const { return view().empty(); }
  // Computed on first use and shared by all copies.
  Digest digest() const;

  bool operator==(const Blob& other) const { return view() == other.view(); }

 private:
  struct Storage;
  std::shared_ptr<Storage> storage_;
};

// File contents by relative path, with '/' between folders.
using Files = std::map<std::string, Blob>;

Digest digest_of(const Files& files);

}  // namespace judge
