#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/digest.hpp"
#include "base/file.hpp"

namespace judge::cache {

// Bytes by key, in a folder of bounded size that threads and processes may share. It is only an
// aid: a damaged entry reads as absent, and a folder that cannot be written costs one warning.
class Store {
 public:
  Store(Path folder, std::int64_t max_bytes);
  ~Store();

  std::optional<std::string> get(const Digest& key) const;
  void put(const Digest& key, std::string_view bytes) noexcept;

 private:
  Path path_of(const Digest& key) const;
  void account_and_trim();

  Path folder_;
  std::int64_t max_bytes_;
  std::atomic<std::int64_t> unaccounted_ = 0;
  std::atomic<bool> warned_ = false;
};

}  // namespace judge::cache
