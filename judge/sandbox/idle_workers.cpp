#include "sandbox/idle_workers.hpp"

#include <algorithm>
#include <utility>

#include "base/pool.hpp"

namespace judge::sandbox {

std::unique_ptr<Worker> IdleWorkers::take(const std::string& kind) {
  const std::lock_guard lock(mutex_);
  auto found = std::ranges::find(entries_, kind, &Entry::kind);
  if (found == entries_.end()) {
    found = std::ranges::find(entries_, "", &Entry::kind);
  }
  if (found == entries_.end()) {
    return nullptr;
  }
  std::unique_ptr<Worker> worker = std::move(found->worker);
  entries_.erase(found);
  return worker;
}

void IdleWorkers::put(const std::string& kind, std::unique_ptr<Worker> worker) {
  // Room for a compiler and a few runtimes on each core.
  static const std::size_t most = 8 + 4 * static_cast<std::size_t>(available_cores());
  std::unique_ptr<Worker> surplus;  // Ended after the lock is released.
  const std::lock_guard lock(mutex_);
  entries_.push_front({kind, std::move(worker)});
  if (entries_.size() > most) {
    surplus = std::move(entries_.back().worker);
    entries_.pop_back();
  }
}

void IdleWorkers::clear() {
  const std::lock_guard lock(mutex_);
  entries_.clear();
}

}  // namespace judge::sandbox
