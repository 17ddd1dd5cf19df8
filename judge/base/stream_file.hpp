#pragma once

#include <functional>

#include "base/file.hpp"

namespace judge {

// As write_file, for content that `write` sends to a descriptor in pieces.
void stream_file(const Path& path, const std::function<void(int fd)>& write);

}  // namespace judge
