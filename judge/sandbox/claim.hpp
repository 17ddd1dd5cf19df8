// Folders that a judge makes on the host: boxes and cgroups. The judge holds a lock on each, which
// the kernel drops however it dies, so a later judge can tell what is abandoned.
#pragma once

#include "base/fd.hpp"
#include "base/file.hpp"

namespace judge::sandbox {

class Claim {
 public:
  // Makes a new folder in `parent`. Throws JudgeError.
  explicit Claim(const Path& parent);
  Claim(Claim&&) = default;
  // Removes the folder and what is in it; for a cgroup, that means killing its processes.
  ~Claim();

  const Path& path() const { return path_; }
  int fd() const { return folder_.get(); }

 private:
  Path path_;
  Fd folder_;
};

// Removes what dead judges of this user claimed in `parent`.
void clear_abandoned_claims(const Path& parent);

}  // namespace judge::sandbox
