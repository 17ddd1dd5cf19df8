#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/sandbox.hpp"
#include "sandbox/worker.hpp"

namespace judge::sandbox {

// The sandbox of one tier and one kind of accounting. It starts workers as they are needed.
class WorkerPool final : public Sandbox {
 public:
  // Neither option is "auto". Starts one worker and tries it. Throws JudgeError.
  explicit WorkerPool(const Options& options);

  Observation run(const RunRequest& request) override;
  std::string tier() const override { return tier_; }
  Features features() const override { return features_; }
  std::string identity() const override;

 private:
  Attempt attempt(const RunRequest& request);
  Attempt attempt_on_live_worker(const RunRequest& request);
  void probe();

  std::string tier_;
  Features features_;
  WorkerPlan plan_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

// Where boxes are made when there is no container: the first temporary folder that allows programs.
Path box_parent();

}  // namespace judge::sandbox
