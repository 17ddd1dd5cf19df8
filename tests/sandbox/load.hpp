#pragma once

#include <thread>
#include <vector>

namespace judge::sandbox {

// Keeps cores busy while it lives.
class Load {
 public:
  explicit Load(int threads) {
    for (int count = 0; count < threads; ++count) {
      threads_.emplace_back([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
        }
      });
    }
  }

 private:
  std::vector<std::jthread> threads_;
};

}  // namespace judge::sandbox
