#pragma once

#include <functional>
#include <vector>

#include "base/file.hpp"

namespace judge::cli {

// Calls `check` now and whenever the submission's content has changed, until Ctrl-C throws
// Interrupted. An InputError from a later call is shown, and watching goes on.
[[noreturn]] void watch(const std::vector<Path>& submission, const std::function<void()>& check);

}  // namespace judge::cli
