#include "base/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "base/error.hpp"

namespace judge {
namespace {

// Global because a signal handler can reach nothing else.
std::atomic<int> received_signal = 0;
std::atomic<int> interrupt_event = -1;

void record_signal(int signal) {
  const int saved = errno;
  received_signal = signal;
  ::eventfd_write(interrupt_event, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  interrupt_event = checked(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "watch for Ctrl-C");
  struct sigaction action{};
  action.sa_handler = record_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    ::sigaction(signal, nullptr, &before);
    if (signal != SIGHUP || before.sa_handler != SIG_IGN) {  // Respect nohup.
      ::sigaction(signal, &action, nullptr);
    }
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

int interrupt_fd() {
  return interrupt_event;
}

void throw_if_interrupted() {
  if (received_signal != 0) {
    throw Interrupted{};
  }
}

void die_if_interrupted() {
  if (const int signal = received_signal; signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace judge
