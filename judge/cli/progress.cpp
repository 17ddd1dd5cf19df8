#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/log.hpp"
#include "base/strings.hpp"

namespace judge::cli {
namespace {

constexpr const char* erase_line = "\r\x1B[K";

bool can_redraw() {
  const char* terminal = std::getenv("TERM");
  return ::isatty(STDERR_FILENO) == 1 && !log::enabled(log::Level::debug) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string time_left(std::chrono::duration<double> left) {
  const auto seconds = static_cast<long>(left.count()) + 1;
  return seconds < 60 ? fmt::format(", {} s left", seconds)
                      : fmt::format(", {} min {:02} s left", seconds / 60, seconds % 60);
}

}  // namespace

Progress::Progress(std::size_t total, std::string noun)
    : total_(total), noun_(std::move(noun)), draws_bar_(can_redraw()) {
  show(start_);
}

Progress::~Progress() {
  if (draws_bar_) {
    std::fputs(erase_line, stderr);
  }
}

void Progress::advance() {
  using namespace std::chrono_literals;
  const std::lock_guard lock(mutex_);
  ++done_;
  const Clock::time_point now = Clock::now();
  if (done_ == total_ || now - shown_ >= (draws_bar_ ? 100ms : 5s)) {
    show(now);
  }
}

void Progress::show(Clock::time_point now) {
  constexpr std::size_t bar_width = 24;
  shown_ = now;
  std::string line = fmt::format("{} of {} done", done_, count_of(total_, noun_));
  if (done_ > 0 && done_ < total_) {
    line += time_left((now - start_) / static_cast<double>(done_) *
                      static_cast<double>(total_ - done_));
  }
  if (draws_bar_) {
    const std::string bar(total_ > 0 ? bar_width * done_ / total_ : 0, '#');
    line = fmt::format("{}[{:.<{}}] {}", erase_line, bar, bar_width, line);
  } else {
    line += '\n';
  }
  std::fputs(line.c_str(), stderr);
}

}  // namespace judge::cli
