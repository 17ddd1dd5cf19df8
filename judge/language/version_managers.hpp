#pragma once

#include <optional>

#include "base/file.hpp"

namespace judge::language {

// A shim of pyenv or its kin, or a proxy of rustup, needs its owner's home folder, which no sandbox
// shows. Returns the program of the default version, nothing if that has none, and any other
// `executable` as it is.
std::optional<Path> behind_version_manager(const Path& executable);

}  // namespace judge::language
