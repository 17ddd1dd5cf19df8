#include "sandbox/streams.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/error.hpp"
#include "base/file.hpp"

namespace judge::sandbox {

Fd sealed_input(const Blob& bytes) {
  Fd file(checked(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a run's input"));
  write_all(file.get(), bytes.view());
  checked(::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK),
          "seal a run's input");
  checked(::lseek(file.get(), 0, SEEK_SET), "rewind a run's input");
  return file;
}

Capture::Capture(ByteSize limit) : room_(limit.bytes) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  reader_.reset(ends[0]);
  writer_.reset(ends[1]);
  checked(::fcntl(reader_.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
  // A run with another user id must be able to reopen it.
  checked(::fchmod(writer_.get(), 0666), "set up a pipe");
}

void Capture::drain() {
  std::array<char, 65536> buffer;
  while (reader() >= 0) {
    const ssize_t count = ::read(reader_.get(), buffer.data(), buffer.size());
    if (count < 0 && errno == EAGAIN) {
      return;
    }
    if (checked(count, "read a run's output") == 0) {
      reader_.reset();
    }
    overflowed_ = count > room_;
    append({buffer.data(), static_cast<std::size_t>(std::min<std::int64_t>(count, room_))});
  }
}

void Capture::append(std::string_view bytes) {
  constexpr int most_in_heap = 1 << 20;
  room_ -= static_cast<std::int64_t>(bytes.size());
  small_ += bytes;
  if (small_.size() >= most_in_heap) {
    if (!large_) {
      large_.reset(checked(::memfd_create("output", MFD_CLOEXEC), "store a run's output"));
      ::fcntl(reader_.get(), F_SETPIPE_SZ, most_in_heap);  // Only for speed, so it may fail.
    }
    write_all(large_.get(), small_);
    small_.clear();
  }
}

Blob Capture::finish() {
  if (!large_) {
    return std::move(small_);
  }
  write_all(large_.get(), small_);
  return Blob::from_fd(large_.get());
}

}  // namespace judge::sandbox
