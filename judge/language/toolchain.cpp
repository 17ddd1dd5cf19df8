#include "language/toolchain.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/file.hpp"
#include "base/strings.hpp"

namespace judge::language {
namespace {

// The folder above bin/, unless that would show a whole home folder.
Path installation_folder(const Path& executable) {
  const Path bin = executable.parent_path();
  const Path prefix = bin.parent_path();
  const char* home = std::getenv("HOME");
  const bool too_wide = prefix == prefix.root_path() ||
                        (home != nullptr && (prefix == home || prefix == Path(home) / ".local"));
  return bin.filename() != "bin" || too_wide ? bin : prefix;
}

}  // namespace

std::optional<std::string> find_executable(std::string_view name) {
  const char* path = std::getenv("PATH");
  const std::string folders =
      fmt::format("/usr/bin:/usr/local/bin:{}", path != nullptr ? path : "");
  for (const std::string_view folder : split(folders, ':')) {
    // A version manager's shim needs its owner's home folder, which no sandbox shows.
    if (!folder.starts_with('/') || folder.ends_with("/shims")) {
      continue;
    }
    std::string candidate = fmt::format("{}/{}", folder, name);
    std::error_code error;
    if (std::filesystem::is_regular_file(candidate, error) &&
        access(candidate.c_str(), X_OK) == 0) {
      return candidate;
    }
  }
  return std::nullopt;
}

std::optional<Toolchain> toolchain_named(std::string_view name) {
  const std::optional<std::string> found = find_executable(name);
  struct stat status{};
  if (!found || stat(found->c_str(), &status) != 0) {
    return std::nullopt;
  }
  const Path real = std::filesystem::canonical(*found);
  Toolchain toolchain{
      .executable = *found,
      .identity = fmt::format("{} {} {}", real.string(), status.st_size, status.st_mtim.tv_sec)};
  if (!found->starts_with("/usr/") || !real.string().starts_with("/usr/")) {
    toolchain.executable = real;
  }
  if (!real.string().starts_with("/usr/")) {
    toolchain.readable.push_back(installation_folder(real));
  }
  return toolchain;
}

}  // namespace judge::language
