#include "language/running.hpp"

#include <fmt/core.h>

#include <csignal>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::language {
namespace {

std::string describe_signal(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "crashed with a segmentation fault (SIGSEGV): an index out of range, a bad pointer "
             "or endless recursion";
    case SIGBUS:
      return "crashed with a bus error (SIGBUS): a bad memory access";
    case SIGFPE:
      return "crashed with an arithmetic error (SIGFPE), usually an integer division by zero";
    case SIGABRT:
      return "aborted (SIGABRT): a failed assertion, an uncaught exception or damaged memory";
    case SIGILL:
    case SIGTRAP:
      return fmt::format(
          "crashed on an illegal instruction ({}): often a division by zero, a null pointer or a "
          "missing return",
          signal == SIGILL ? "SIGILL" : "SIGTRAP");
    case SIGSYS:
      return "made a system call that is not allowed (SIGSYS)";
    case SIGPIPE:
      return "wrote to a closed pipe (SIGPIPE)";
    case SIGKILL:
      return "was killed (SIGKILL)";
    case SIGTERM:
      return "was terminated (SIGTERM)";
    default:
      return fmt::format("was ended by signal {}", signal);
  }
}

std::string describe_flood(const RunInput& input, const Observation& observation) {
  const std::string limit = to_string(input.limits.output);
  const std::size_t printed = observation.output.size();
  if (observation.result.size() > std::max(printed, observation.errors.size())) {
    return fmt::format("returned a value of more than {}, perhaps an infinite list", limit);
  }
  return fmt::format("printed more than {}{}", limit,
                     observation.errors.size() > printed ? " to standard error" : "");
}

std::optional<Failure> failure_of_ending(const RunInput& input, const Observation& observation) {
  const Limits& limits = input.limits;
  switch (observation.ending) {
    case Ending::exited:
      if (observation.code == 0) {
        return std::nullopt;
      }
      return Failure{Verdict::runtime_error,
                     fmt::format("ended with exit code {}", observation.code)};
    case Ending::signalled:
      return Failure{Verdict::runtime_error, describe_signal(observation.code)};
    case Ending::time_limit:
      return Failure{Verdict::time_limit,
                     fmt::format("used more than {} of CPU time", to_string(limits.time))};
    case Ending::wall_limit:
      return Failure{Verdict::time_limit,
                     fmt::format("slept or waited instead of finishing (the time limit is {})",
                                 to_string(limits.time))};
    case Ending::memory_limit:
      return out_of_memory(limits);
    case Ending::output_limit:
      return Failure{Verdict::output_limit, describe_flood(input, observation)};
    case Ending::scratch_limit:
      return Failure{Verdict::output_limit,
                     fmt::format("wrote more than {} of files", to_string(limits.scratch))};
  }
  throw JudgeError("a run ended in an unknown way");
}

}  // namespace

std::string program_path(std::string_view name) {
  return fmt::format("{}{}", program_folder, name);
}

RunRequest plan_command(const RunInput& input, std::vector<std::string> command) {
  command.insert(command.end(), input.stimulus.args.begin(), input.stimulus.args.end());
  return {.argv = std::move(command),
          .input = input.stimulus.input,
          .files = input.stimulus.files,
          .program = input.artifact.program,
          .readable = input.artifact.toolchain.readable,
          .limits = input.limits};
}

RunReading read_ending(const RunInput& input, const Observation& observation) {
  return {.failure = failure_of_ending(input, observation), .errors = observation.errors.str()};
}

bool crashed(const Observation& observation) {
  return observation.ending == Ending::signalled ||
         (observation.ending == Ending::exited && observation.code != 0);
}

Failure out_of_memory(const Limits& limits) {
  return {Verdict::memory_limit,
          fmt::format("needed more than {} of memory", to_string(limits.memory))};
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t max_bytes = 160;
  text = trim(text);
  const std::string_view line = trim_end(text.substr(0, text.find('\n')));
  const std::string_view start = utf8_prefix(line, max_bytes);
  return printable_line(start) + (start.size() < line.size() ? "..." : "");
}

}  // namespace judge::language
