#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace judge {

// The cores that this process may use.
int available_cores();

// A fixed number of threads for loops that may nest: students, then each student's cases.
class Pool {
 public:
  // The thread that calls for_each counts as one of the `jobs`.
  explicit Pool(int jobs);
  ~Pool();

  // Calls body(0) to body(count - 1), started in that order, and returns when all have ended.
  // A free thread takes from the outermost loop first, so threads share an inner loop only when
  // the outer one has run out. After an exception no more calls start, and it is rethrown here.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& body);

  int jobs() const { return jobs_; }

 private:
  struct Loop;
  Loop* loop_with_work(const Loop* within) const;
  void run_one(Loop& loop, std::unique_lock<std::mutex>& lock);
  void serve();

  int jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> loops_;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace judge
