#pragma once

#include <filesystem>
#include <string_view>

#include "base/blob.hpp"

namespace judge {

using Path = std::filesystem::path;

// Reads a file that a user named. Throws InputError if it is absent, unreadable or not a regular
// file, and JudgeError if the machine is at fault.
Blob read_file(const Path& path);

// Writes all of `bytes` or throws JudgeError.
void write_all(int fd, std::string_view bytes);

// Creates missing folders and publishes the file by rename, so readers see the old content or the
// new, never a part. Throws JudgeError.
void write_file(const Path& path, std::string_view bytes);

// Whether `path` is relative, with no empty, "." or ".." part, and so stays inside its folder.
bool stays_inside(std::string_view path);

// The folder that holds the running executable.
Path executable_folder();

// A new private folder, removed with its content on destruction.
class TempDir {
 public:
  explicit TempDir(const Path& parent = std::filesystem::temp_directory_path());
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace judge
