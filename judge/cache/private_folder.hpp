#pragma once

#include <sys/stat.h>

#include <system_error>

#include "base/file.hpp"

namespace judge::cache {

// Makes a folder that other users cannot enter, since cached output gives answers away. A failure
// shows when the folder is used.
inline void make_private_folder(const Path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder.parent_path(), ignored);
  ::mkdir(folder.c_str(), 0700);
}

}  // namespace judge::cache
