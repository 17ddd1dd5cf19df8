#pragma once

#include <poll.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/fd.hpp"
#include "sandbox/transcript.hpp"

namespace judge::sandbox {

// Carries one run's output to another's input through two pipes, so that the judge sees what is
// said and decides when the listener learns of the end. It never blocks.
class Relay {
 public:
  // No more than `limit` bytes are passed on.
  Relay(std::string_view speaker, std::int64_t limit, Transcript& transcript);

  // The runs' ends. The first can be taken once.
  Fd take_speaking_end() { return std::move(speaking_end_); }
  Fd listening_end() const;

  void add_events(std::vector<pollfd>& events) const;
  // Returns whether any byte has moved.
  bool pump();
  // The listener reads the end of its input, and whatever is said from now on is dropped.
  void hang_up();
  // Offers the listener, which must have read everything, one line end that nobody said. Only a
  // listener that wants more takes it, while one that merely sleeps does not.
  void lay_bait();
  bool took_bait() const { return baited_ && is_consumed(); }

  bool is_connected() const { return static_cast<bool>(sink_); }
  bool is_silent() const { return carried_ == 0; }
  bool overflowed() const { return carried_ > limit_; }
  // The speaker can say no more, and all that it said has been passed on.
  bool is_exhausted() const { return (!source_ || overflowed()) && pending_.empty(); }
  // The listener has read all that was said so far.
  bool is_consumed() const;

 private:
  bool wants_more() const { return source_ && !overflowed() && pending_.empty(); }

  std::string_view speaker_;
  std::int64_t limit_;
  Transcript& transcript_;
  Fd speaking_end_;
  Fd source_;
  Fd sink_;
  Fd listening_end_;  // kept open, so that no write of ours meets a broken pipe
  std::string pending_;
  std::int64_t carried_ = 0;
  bool baited_ = false;
};

}  // namespace judge::sandbox
