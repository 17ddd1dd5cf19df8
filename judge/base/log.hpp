// Logging to standard error. Only log.cpp includes spdlog, which is slow to compile.
#pragma once

#include <fmt/core.h>

#include <string_view>
#include <utility>

namespace judge::log {

enum class Level { debug, warning };

// Until this is called, only warnings are written.
void set_level(Level least);
bool enabled(Level level);
// Thread-safe. The message is made printable, so it may quote a student.
void write(Level level, std::string_view message);

template <typename... Args>
void debug(fmt::format_string<Args...> format, Args&&... args) {
  if (enabled(Level::debug)) {
    write(Level::debug, fmt::format(format, std::forward<Args>(args)...));
  }
}

template <typename... Args>
void warning(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::warning, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace judge::log
