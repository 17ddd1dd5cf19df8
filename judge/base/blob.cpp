#include "base/blob.hpp"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <utility>

#include "base/error.hpp"

namespace judge {

struct Blob::Storage {
  std::string owned;
  void* mapping = nullptr;
  std::string_view bytes;
  std::once_flag hashed;
  Digest digest;

  ~Storage() {
    if (mapping != nullptr) {
      ::munmap(mapping, bytes.size());
    }
  }
};

Blob::Blob(std::string bytes) {
  if (!bytes.empty()) {
    storage_ = std::make_shared<Storage>();
    storage_->owned = std::move(bytes);
    storage_->bytes = storage_->owned;
  }
}

Blob::Blob(const char* bytes) : Blob(std::string(bytes)) {}

Blob Blob::from_fd(int fd) {
  constexpr std::size_t map_from = 1 << 20;
  struct stat status{};
  checked(::fstat(fd, &status), "read a file's size");
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size >= map_from) {
    Blob blob;
    blob.storage_ = std::make_shared<Storage>();
    void* mapping = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fd, 0);
    if (mapping == MAP_FAILED) {
      throw_errno("map a file");
    }
    blob.storage_->mapping = mapping;
    blob.storage_->bytes = {static_cast<const char*>(mapping), size};
    return blob;
  }
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = checked(
        TEMP_FAILURE_RETRY(::pread(fd, &bytes[done], size - done, static_cast<off_t>(done))),
        "read a file");
    if (count == 0) {
      bytes.resize(done);
    }
    done += static_cast<std::size_t>(count);
  }
  return bytes;
}

std::string_view Blob::view() const {
  return storage_ ? storage_->bytes : std::string_view("");
}

Digest Blob::digest() const {
  if (!storage_) {
    return {};
  }
  std::call_once(storage_->hashed,
                 [this] { storage_->digest = Hasher("blob").add(view()).finish(); });
  return storage_->digest;
}

Digest digest_of(const Files& files) {
  Hasher hasher("files");
  for (const auto& [path, content] : files) {
    hasher.add(path).add(content.digest());
  }
  return hasher.finish();
}

}  // namespace judge
