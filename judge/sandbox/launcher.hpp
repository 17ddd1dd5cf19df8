#pragma once

#include <sys/types.h>

#include "base/fd.hpp"

namespace judge::sandbox {

// A running judge-jail and the socket to it.
class JailProcess {
 public:
  // Throws JudgeError.
  JailProcess();
  // Returns when the jail and every process of its run are gone.
  ~JailProcess();

  int socket() const { return socket_.get(); }

 private:
  Fd socket_;
  pid_t id_ = 0;
};

}  // namespace judge::sandbox
