#pragma once

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <vector>

#include "base/error.hpp"

namespace judge::sandbox {

// Keeps cores busy while it lives. Each process has a session of its own, because the scheduler
// may share time between sessions first.
class Load {
 public:
  explicit Load(int processes) {
    for (int count = 0; count < processes; ++count) {
      ids_.push_back(checked(::fork(), "fork"));
      if (ids_.back() == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        ::setsid();
        ::alarm(900);
        for (volatile bool busy = true; busy;) {
        }
      }
    }
  }
  ~Load() {
    for (const pid_t id : ids_) {
      ::kill(id, SIGKILL);
      ::waitpid(id, nullptr, 0);
    }
  }

 private:
  std::vector<pid_t> ids_;
};

}  // namespace judge::sandbox
