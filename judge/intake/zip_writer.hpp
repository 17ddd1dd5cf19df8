#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace judge::intake {

// Writes a zip whose bytes depend only on what is added. Use it on one thread. Throws JudgeError.
class ZipWriter {
 public:
  explicit ZipWriter(int fd);
  ~ZipWriter();

  // `path` is UTF-8.
  void add(const std::string& path, std::string_view content, int mode = 0644);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::intake
