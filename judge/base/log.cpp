#include "base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>

#include "base/unicode.hpp"
#include "base/workflow.hpp"

namespace judge::log {
namespace {

spdlog::level::level_enum to_spdlog(Level level) {
  return level == Level::debug ? spdlog::level::debug : spdlog::level::warn;
}

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("judge", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%n: %l: %v");
    made.set_level(spdlog::level::warn);
    return made;
  }();
  return instance;
}

}  // namespace

void set_level(Level least) {
  logger().set_level(to_spdlog(least));
  logger().set_pattern(least == Level::debug ? "%H:%M:%S.%e %l: %v" : "%n: %l: %v");
}

bool enabled(Level level) {
  return logger().should_log(to_spdlog(level));
}

void write(Level level, std::string_view message) {
  const std::string text = safe_for_job_log(printable(message));
  logger().log(to_spdlog(level), spdlog::string_view_t(text));
}

}  // namespace judge::log
