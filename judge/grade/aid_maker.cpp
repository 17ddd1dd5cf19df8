#include "grade/aid_maker.hpp"

#include <utility>

#include "base/log.hpp"
#include "grade/cache_keys.hpp"

namespace judge::grade {

AidMaker::AidMaker(sandbox::Sandbox& sandbox, Path folder, ByteSize max_size,
                   std::size_t submissions)
    : sandbox_(sandbox), folders_(std::move(folder), max_size.bytes), submissions_(submissions) {}

// In a large class, a second build shows that an aid which pays quickly will be used enough.
int AidMaker::builds_to_wait(const language::Aid& aid) const {
  constexpr std::size_t large_class = 30;
  constexpr int pays_quickly = 6;
  return submissions_ >= large_class && aid.worth_after <= pays_quickly ? 1 : aid.worth_after;
}

std::optional<std::string> AidMaker::find(const language::Aid& aid) {
  const Digest key = aid_key(aid);
  std::unique_lock lock(mutex_);
  if (const auto known = known_.find(key); known != known_.end()) {
    return known->second;
  }
  if (const std::optional<Path> stored = folders_.get(key)) {
    return known_[key] = stored->string();
  }
  if (aid.worth_after > 0 && folders_.count_miss(key) < builds_to_wait(aid)) {
    return std::nullopt;
  }
  known_[key] = std::nullopt;
  lock.unlock();
  const std::optional<std::string> made = make(aid, key);
  lock.lock();
  return known_[key] = made;
}

std::optional<std::string> AidMaker::make(const language::Aid& aid, const Digest& key) {
  log::debug("making the toolchain aid {}", aid.name);
  try {
    const Observation run = sandbox_.run(aid.recipe);
    if (run.succeeded()) {
      return folders_.put(key, run.collected).string();
    }
    log::debug("going without {}: {}", aid.name, run.errors.view());
  } catch (const std::exception& error) {
    log::debug("going without {}: {}", aid.name, error.what());
  }
  return std::nullopt;
}

}  // namespace judge::grade
