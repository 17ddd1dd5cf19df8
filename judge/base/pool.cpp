#include "base/pool.hpp"

#include <sched.h>

#include <algorithm>
#include <exception>

#include "base/interrupt.hpp"

namespace judge {

int available_cores() {
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

struct Pool::Loop {
  const std::function<void(std::size_t)>& body;
  std::size_t count;
  const Loop* parent;
  std::size_t next = 0;
  std::size_t running = 0;
  std::exception_ptr error;

  bool has_work() const { return next < count && !error; }
  bool is_within(const Loop* outer) const {
    return this == outer || outer == nullptr || (parent != nullptr && parent->is_within(outer));
  }

  // The loop whose body this thread is in.
  static thread_local const Loop* current;
};

thread_local const Pool::Loop* Pool::Loop::current = nullptr;

Pool::Pool(int jobs) : jobs_(std::max(1, jobs)) {}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) {
    thread.join();
  }
}

void Pool::for_each(std::size_t count, const std::function<void(std::size_t)>& body) {
  Loop loop{.body = body, .count = count, .parent = Loop::current};
  std::unique_lock lock(mutex_);
  while (count > 1 && static_cast<int>(threads_.size()) + 1 < jobs_) {
    threads_.emplace_back([this] { serve(); });
  }
  loops_.push_back(&loop);
  changed_.notify_all();
  while (loop.has_work() || loop.running > 0) {
    // Helping only within this loop keeps the wait short and the caller's locks harmless.
    if (Loop* open = loop_with_work(&loop)) {
      run_one(*open, lock);
    } else {
      changed_.wait(lock);
    }
  }
  std::erase(loops_, &loop);
  if (loop.error) {
    std::rethrow_exception(loop.error);
  }
}

Pool::Loop* Pool::loop_with_work(const Loop* within) const {
  const auto found = std::ranges::find_if(
      loops_, [within](const Loop* loop) { return loop->has_work() && loop->is_within(within); });
  return found == loops_.end() ? nullptr : *found;
}

void Pool::run_one(Loop& loop, std::unique_lock<std::mutex>& lock) {
  const std::size_t index = loop.next++;
  ++loop.running;
  lock.unlock();
  const Loop* outer = Loop::current;
  Loop::current = &loop;
  std::exception_ptr error;
  try {
    throw_if_interrupted();
    loop.body(index);
  } catch (...) {
    error = std::current_exception();
  }
  Loop::current = outer;
  lock.lock();
  if (!loop.error) {
    loop.error = error;
  }
  if (--loop.running == 0 && !loop.has_work()) {
    changed_.notify_all();
  }
}

void Pool::serve() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    if (Loop* open = loop_with_work(nullptr)) {
      run_one(*open, lock);
    } else {
      changed_.wait(lock);
    }
  }
}

}  // namespace judge
