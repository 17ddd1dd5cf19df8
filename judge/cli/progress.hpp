#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace judge::cli {

// Reports on standard error how many of some things are done: as a bar with the time remaining on
// a terminal, and as an occasional line elsewhere. Thread-safe.
class Progress {
 public:
  // `noun` is in the singular.
  Progress(std::size_t total, std::string noun);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  using Clock = std::chrono::steady_clock;

  void show(Clock::time_point now);

  std::size_t total_;
  std::string noun_;
  bool draws_bar_;
  Clock::time_point start_ = Clock::now();
  std::mutex mutex_;
  std::size_t done_ = 0;
  Clock::time_point shown_ = start_;
};

}  // namespace judge::cli
