#include "sandbox/relay.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "base/error.hpp"

namespace judge::sandbox {
namespace {

void open_relay_pipe(Fd& reader, Fd& writer, const Fd& ours) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  reader.reset(ends[0]);
  writer.reset(ends[1]);
  checked(::fcntl(ours.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
  // A run with another user id must be able to reopen it.
  checked(::fchmod(writer.get(), 0666), "set up a pipe");
}

}  // namespace

Relay::Relay(std::string_view speaker, std::int64_t limit, Transcript& transcript)
    : speaker_(speaker), limit_(limit), transcript_(transcript) {
  open_relay_pipe(source_, speaking_end_, source_);
  open_relay_pipe(listening_end_, sink_, sink_);
}

Fd Relay::listening_end() const {
  return Fd(checked(::fcntl(listening_end_.get(), F_DUPFD_CLOEXEC, 0), "share a pipe"));
}

void Relay::add_events(std::vector<pollfd>& events) const {
  events.push_back({wants_more() ? source_.get() : -1, POLLIN});
  events.push_back({pending_.empty() ? -1 : sink_.get(), POLLOUT});
}

bool Relay::pump() {
  bool moved = false;
  if (wants_more()) {
    std::array<char, 65536> buffer;
    const ssize_t count = ::read(source_.get(), buffer.data(), buffer.size());
    if (count < 0 && errno == EAGAIN) {
      return false;
    }
    if (checked(count, "read a run's output") == 0) {
      source_.reset();
    }
    const auto allowed = static_cast<std::size_t>(std::min<std::int64_t>(count, limit_ - carried_));
    transcript_.add(speaker_, {buffer.data(), allowed});
    pending_.assign(buffer.data(), sink_ ? allowed : 0);
    carried_ += count;
    moved = count > 0;
  }
  if (!pending_.empty()) {
    const ssize_t count = ::write(sink_.get(), pending_.data(), pending_.size());
    if (count >= 0 || errno != EAGAIN) {
      pending_.erase(0, static_cast<std::size_t>(checked(count, "write a run's input")));
      moved = true;
    }
  }
  return moved;
}

void Relay::hang_up() {
  sink_.reset();
  pending_.clear();
}

void Relay::lay_bait() {
  if (sink_ && !std::exchange(baited_, true)) {
    checked(::write(sink_.get(), "\n", 1), "write a run's input");
  }
}

bool Relay::is_consumed() const {
  int unread = 0;
  checked(::ioctl(listening_end_.get(), FIONREAD, &unread), "look into a pipe");
  return unread == 0 && pending_.empty();
}

}  // namespace judge::sandbox
