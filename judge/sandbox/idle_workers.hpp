#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "sandbox/worker.hpp"

namespace judge::sandbox {

// The workers that wait for a run. One that has a warm process serves only runs of that kind, so
// each is filed under warm_kind() of its last run. Thread-safe.
class IdleWorkers {
 public:
  // Null if a new one has to be started.
  std::unique_ptr<Worker> take(const std::string& kind);
  // Ends the one unused for longest if there are too many.
  void put(const std::string& kind, std::unique_ptr<Worker> worker);
  void clear();

 private:
  struct Entry {
    std::string kind;
    std::unique_ptr<Worker> worker;
  };

  std::mutex mutex_;
  std::deque<Entry> entries_;  // the latest first
};

}  // namespace judge::sandbox
