#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/file.hpp"

namespace judge::cli {

// Where a report goes: a file, or standard output for "" and "-".
class Destination {
 public:
  // Throws InputError, before any work is done, if the file is a folder or one of `inputs`.
  Destination(const std::string& file, const std::vector<Path>& inputs);

  void write(std::string_view report) const;
  void stream(const std::function<void(int fd)>& write_to) const;

 private:
  Path path_;
};

}  // namespace judge::cli
