#include "language/toolchain.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "base/strings.hpp"
#include "language/version_managers.hpp"

namespace judge::language {
namespace {

bool is_present(const Path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

std::optional<std::string> usable_executable(const Path& candidate) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(candidate, error) ||
      ::access(candidate.c_str(), X_OK) != 0) {
    return std::nullopt;
  }
  return behind_version_manager(candidate);
}

// The installation that a program belongs to. A bin/ without libraries beside it, such as ~/bin or
// a course's, belongs to none, and then only the program is shown.
std::vector<std::string> installation_of(const Path& executable) {
  for (Path above = executable.parent_path(); !holds_home_folder(above);
       above = above.parent_path()) {
    if (is_present(above / "conda-meta")) {
      return {above};
    }
  }
  const Path prefix = executable.parent_path().parent_path();
  if (executable.parent_path().filename() != "bin" || holds_home_folder(prefix)) {
    return {executable};
  }
  if (std::error_code error; std::filesystem::equivalent(prefix, home_folder() / ".local", error)) {
    return {executable, prefix / "lib"};
  }
  const bool has_libraries =
      std::ranges::any_of(std::array{"lib", "lib64", "libexec", "pkg"},
                          [&prefix](const char* name) { return is_present(prefix / name); });
  return {has_libraries ? prefix : executable};
}

}  // namespace

Path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr && Path(home).is_absolute() ? home : "/nonexistent";
}

bool holds_home_folder(const Path& path) {
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(path, error) / "";
  const Path home = std::filesystem::weakly_canonical(home_folder(), error) / "";
  return home.string().starts_with(real.string());
}

std::optional<std::string> find_executable(std::string_view name) {
  if (name.starts_with('/')) {
    return usable_executable(name);
  }
  const char* path = std::getenv("PATH");
  const std::string folders =
      fmt::format("/usr/bin:/usr/local/bin:{}", path != nullptr ? path : "");
  for (const std::string_view folder : split(folders, ':')) {
    if (auto found =
            folder.starts_with('/') ? usable_executable(Path(folder) / name) : std::nullopt) {
      return found;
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
  if (!real.string().starts_with("/usr/")) {
    toolchain.readable = installation_of(real);
  }
  // Python finds a virtual environment by the path that it was started under.
  if (const Path venv = Path(*found).parent_path().parent_path();
      is_present(venv / "pyvenv.cfg") && Path(*found).filename().string().starts_with("py")) {
    for (const char* part : {"bin", "lib", "lib64", "pyvenv.cfg"}) {
      toolchain.readable.push_back(venv / part);
    }
    toolchain.readable.push_back(*found);
    toolchain.identity += " in " + venv.string();
  } else if (!found->starts_with("/usr/") || !real.string().starts_with("/usr/")) {
    toolchain.executable = real;
  }
  return toolchain;
}

std::string missing_toolchain(const Description& language) {
  const std::string cure = language.package.empty()
                               ? "install it, or correct 'tool' in languages.yaml"
                               : fmt::format("install the package {0} ({1}apt-get install {0})",
                                             language.package, ::geteuid() == 0 ? "" : "sudo ");
  return fmt::format("{} is not installed here (found no {}); {}", language.name, language.tool,
                     cure);
}

std::optional<Toolchain> toolchain_of(const Description& language) {
  std::optional<Toolchain> toolchain = toolchain_named(language.tool);
  if (toolchain) {
    toolchain->identity += language.revision.empty() ? "" : " as of " + language.revision;
    toolchain->readable.insert(toolchain->readable.end(), language.readable.begin(),
                               language.readable.end());
  }
  return toolchain;
}

}  // namespace judge::language
