// An entry is the file XX/YYYY..., named by its key. It holds a checksum and then the bytes. The
// file "size" holds the total in use, so that the folder is scanned only when it is full.
#include "cache/store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/fd.hpp"
#include "base/log.hpp"
#include "base/strings.hpp"
#include "cache/private_folder.hpp"

namespace judge::cache {
namespace {

constexpr std::size_t checksum_size = 64;

std::string checksum(const Digest& key, std::string_view bytes) {
  return Hasher("cache entry 1").add(key).add(bytes).finish().hex();
}

std::int64_t size_on_disk(std::size_t bytes) {
  constexpr std::int64_t block = 4096;
  return (static_cast<std::int64_t>(bytes) + block - 1) / block * block;
}

// Removes the entries used longest ago until `max_bytes` remain. Returns what remains.
std::int64_t evict(const Path& folder, std::int64_t max_bytes) {
  struct Entry {
    std::pair<std::time_t, long> used;
    std::int64_t size;
    Path path;
  };
  std::vector<Entry> entries;
  std::int64_t total = 0;
  for (int shard = 0; shard < 256; ++shard) {
    std::error_code absent;
    for (const auto& file :
         std::filesystem::directory_iterator(folder / fmt::format("{:02x}", shard), absent)) {
      struct stat status{};
      if (::lstat(file.path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
        entries.push_back({{status.st_mtim.tv_sec, status.st_mtim.tv_nsec},
                           size_on_disk(status.st_size),
                           file.path()});
        total += entries.back().size;
      }
    }
  }
  std::ranges::sort(entries, {}, &Entry::used);
  for (const Entry& entry : entries) {
    if (total > max_bytes && ::unlink(entry.path.c_str()) == 0) {
      total -= entry.size;
    }
  }
  return total;
}

}  // namespace

Store::Store(Path folder, std::int64_t max_bytes)
    : folder_(std::move(folder)), max_bytes_(max_bytes) {
  make_private_folder(folder_);
}

Store::~Store() {
  try {
    account_and_trim();
  } catch (const std::exception& error) {
    log::write(log::Level::debug, error.what());
  }
}

Path Store::path_of(const Digest& key) const {
  const std::string name = key.hex();
  return folder_ / name.substr(0, 2) / name.substr(2);
}

std::optional<std::string> Store::get(const Digest& key) const {
  const Fd file(::open(path_of(key).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) {
    return std::nullopt;
  }
  try {
    const Blob entry = Blob::from_fd(file.get());
    const std::string_view bytes = entry.view().substr(std::min(entry.size(), checksum_size));
    if (entry.view().starts_with(checksum(key, bytes))) {
      ::futimens(file.get(), nullptr);
      return std::string(bytes);
    }
    log::debug("the cache entry {} is damaged", key.hex());
  } catch (const JudgeError& error) {
    log::debug("the cache entry {}: {}", key.hex(), error.what());
  }
  return std::nullopt;
}

void Store::put(const Digest& key, std::string_view bytes) noexcept {
  constexpr std::int64_t most_unaccounted = 16 << 20;
  try {
    write_file(path_of(key), checksum(key, bytes).append(bytes));
    unaccounted_ += size_on_disk(checksum_size + bytes.size());
    if (unaccounted_ > std::min(most_unaccounted, max_bytes_ / 10)) {
      account_and_trim();
    }
  } catch (const std::exception& error) {
    if (!warned_.exchange(true)) {
      log::warning("results are not cached ({}); set JUDGE_CACHE to a writable folder",
                   error.what());
    }
  }
}

void Store::account_and_trim() {
  const std::int64_t added = unaccounted_.exchange(0);
  if (added == 0) {
    return;
  }
  const Fd tally(checked(::open((folder_ / "size").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                         "open the cache's tally"));
  // Where locks are unsupported the tally may run low, until the next scan corrects it.
  ::flock(tally.get(), LOCK_EX);
  const std::optional<std::int64_t> known = parse_integer(trim(Blob::from_fd(tally.get()).view()));
  std::int64_t total = std::clamp<std::int64_t>(known.value_or(max_bytes_), 0, max_bytes_) + added;
  if (total > max_bytes_) {
    total = evict(folder_, max_bytes_ / 5 * 4);
  }
  checked(::ftruncate(tally.get(), 0), "write the cache's tally");
  write_all(tally.get(), fmt::format("{}\n", total));
}

}  // namespace judge::cache
