#pragma once

#include <poll.h>

#include <optional>
#include <vector>

#include "sandbox/relay.hpp"
#include "sandbox/worker.hpp"

namespace judge::sandbox {

// A run between two relays, served in steps so that one thread can serve several.
class ConnectedRun {
 public:
  // Starts it. All arguments must outlive it.
  ConnectedRun(Worker& worker, const RunRequest& request, Relay& input, Relay& output);

  void add_events(std::vector<pollfd>& events);
  // Takes what has arrived. `events` are those that were polled after add_events.
  void serve(const std::vector<pollfd>& events);
  void stop();

  bool has_ended() const { return report_.has_value(); }
  // Once it has ended. What it left in the relay may still go over the output limit.
  Observation ending() const;
  Attempt finish();

  // How long it has been seen asleep since the last wake().
  Duration slept() const { return slept_; }
  void wake(Duration now);

 private:
  bool overflowed() const;

  Worker& worker_;
  const RunRequest& request_;
  const Relay& output_;
  jail::Budget budget_;
  std::vector<Capture> captures_;  // standard error, and perhaps the result
  std::size_t first_event_ = 0;
  std::optional<jail::Report> report_;
  bool stopping_ = false;
  Duration woken_{};
  Duration slept_{};
};

}  // namespace judge::sandbox
