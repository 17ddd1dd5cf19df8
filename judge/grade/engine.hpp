#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/file.hpp"
#include "base/pool.hpp"

namespace judge::grade {

struct EngineOptions {
  int jobs = 1;
  std::string sandbox = "auto";
  Path cache_folder;
  bool reuse_results = true;
  std::vector<Path> hidden;  // from every sandbox: problems, submissions, results
};

// The machinery that all grading in one process shares: sandbox, threads and cache. Thread-safe.
class Engine {
 public:
  // Throws JudgeError if there is no working sandbox.
  explicit Engine(const EngineOptions& options);
  ~Engine();

  Pool& pool();
  std::string sandbox_tier() const;
};

}  // namespace judge::grade
