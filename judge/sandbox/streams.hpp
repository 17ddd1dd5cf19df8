// The judge's side of a run's input and outputs.
#pragma once

#include <cstdint>
#include <string>

#include "base/blob.hpp"
#include "base/fd.hpp"
#include "model/units.hpp"

namespace judge::sandbox {

// A file in memory that can be read, mapped and reopened, but never changed.
Fd sealed_input(const Blob& bytes);

// One output of a run. It is a pipe, so that it is not charged to the run's memory and reopening
// it as /dev/stdout loses nothing.
class Capture {
 public:
  explicit Capture(ByteSize limit);

  // The run's end. Can be taken once.
  Fd take_writer() { return std::move(writer_); }
  // -1 when there is no more to read.
  int reader() const { return overflowed_ ? -1 : reader_.get(); }

  // Takes what has arrived, without waiting.
  void drain();
  bool overflowed() const { return overflowed_; }
  // No more than the limit.
  Blob finish();

 private:
  void append(std::string_view bytes);

  Fd reader_;
  Fd writer_;
  std::int64_t room_;
  bool overflowed_ = false;
  std::string small_;
  Fd large_;  // keeps a long output out of the heap
};

}  // namespace judge::sandbox
