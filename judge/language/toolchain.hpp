#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/language.hpp"

namespace judge::language {

// Looks in the system's folders, then along PATH. Starts no process.
std::optional<std::string> find_executable(std::string_view name);

// The same, with an identity and the folders that the sandbox must show.
std::optional<Toolchain> toolchain_named(std::string_view name);

}  // namespace judge::language
