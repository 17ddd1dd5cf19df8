// Finding compilers and interpreters on this host. Nothing here starts a process.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/file.hpp"
#include "language/language.hpp"

namespace judge::language {

// `name` is an absolute path, or is looked for in the system's folders and then along PATH. A
// version manager's stand-in gives the program that it would start.
std::optional<std::string> find_executable(std::string_view name);

// The same, with an identity and the folders that the sandbox must show.
std::optional<Toolchain> toolchain_named(std::string_view name);

// The same for the language's tool. The identity also covers the description.
std::optional<Toolchain> toolchain_of(const Description& language);

// What to tell someone for whom toolchain_of() finds nothing.
std::string missing_toolchain(const Description& language);

Path home_folder();
// Whether `path` is the home folder or lies above it.
bool holds_home_folder(const Path& path);

}  // namespace judge::language
