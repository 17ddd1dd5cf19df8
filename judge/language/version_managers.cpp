#include "language/version_managers.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "language/toolchain.hpp"

namespace judge::language {
namespace {

std::string manager_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

std::string manager_file(const Path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) ? read_file(path).str() : "";
}

// "3.12" means the newest 3.12.x, and "stable" means "stable-" and the platform.
std::optional<Path> program_of_version(const Path& versions, const std::string& wanted,
                                       const Path& program) {
  std::error_code error;
  std::string best;
  for (const auto& entry : std::filesystem::directory_iterator(versions, error)) {
    const std::string name = entry.path().filename();
    if ((name.starts_with(wanted + ".") || name.starts_with(wanted + "-")) &&
        ::strverscmp(name.c_str(), best.c_str()) > 0) {
      best = name;
    }
  }
  for (const std::string& name : {wanted, best}) {
    if (!name.empty() && std::filesystem::exists(versions / name / "bin" / program, error)) {
      return versions / name / "bin" / program;
    }
  }
  return std::nullopt;
}

// ~/.pyenv/shims/python3 follows PYENV_VERSION, or else ~/.pyenv/version.
std::optional<Path> behind_shim(const Path& shim) {
  const Path root = shim.parent_path().parent_path();
  std::string variable = replace_all(root.filename().string(), ".", "") + "_VERSION";
  std::ranges::transform(variable, variable.begin(), [](char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  });
  std::string versions = manager_variable(variable);
  versions = versions.empty() ? manager_file(root / "version") : versions;
  std::ranges::replace_if(versions, is_space, ':');
  for (const std::string_view version : split(versions, ':')) {
    if (auto found = program_of_version(root / "versions", std::string(version), shim.filename())) {
      return found;
    }
  }
  return std::nullopt;
}

std::optional<Path> behind_rustup(const Path& proxy) {
  Path root = manager_variable("RUSTUP_HOME");
  root = root.empty() ? home_folder() / ".rustup" : root;
  std::string version = manager_variable("RUSTUP_TOOLCHAIN");
  const std::string settings = manager_file(root / "settings.toml");
  for (const std::string_view line : split_lines(settings)) {
    const std::vector<std::string_view> parts = split(line, '"');
    if (version.empty() && line.starts_with("default_toolchain") && parts.size() > 2) {
      version = parts[1];
    }
  }
  return program_of_version(root / "toolchains", version, proxy.filename());
}

}  // namespace

std::optional<Path> behind_version_manager(const Path& executable) {
  if (executable.parent_path().filename() == "shims") {
    return behind_shim(executable);
  }
  std::error_code error;
  return std::filesystem::equivalent(executable, executable.parent_path() / "rustup", error)
             ? behind_rustup(executable)
             : executable;
}

}  // namespace judge::language
