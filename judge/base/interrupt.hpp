// Ctrl-C as an exception, so that destructors clean up before the process ends.
#pragma once

namespace judge {

// Not a std::exception, so that no handler mistakes it for a failed job.
struct Interrupted {};

// From now on SIGINT, SIGTERM and SIGHUP only record themselves, and SIGPIPE and SIGXFSZ are
// ignored so that the failing write reports an error.
void catch_interrupts();

// A descriptor that becomes readable, and stays so, after an interrupt. Whoever blocks for long
// polls it too. It is -1, which poll ignores, until catch_interrupts is called.
int interrupt_fd();

void throw_if_interrupted();

// If a signal was recorded, ends the process by it, as the shell expects.
void die_if_interrupted();

}  // namespace judge
