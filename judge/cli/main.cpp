#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <exception>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/unicode.hpp"
#include "base/workflow.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/parser.hpp"

namespace judge::cli {
namespace {

// If a standard stream is closed, the next file that we open would take its place.
void fill_standard_descriptors() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(fd, F_GETFD) < 0) {
      ::open("/dev/null", O_RDWR);
    }
  }
}

void complain(const std::string& text) {
  std::fputs((safe_for_job_log(printable(text)) + "\n").c_str(), stderr);
}

ExitCode run_command_line(std::span<char*> argv) {
  try {
    fill_standard_descriptors();
    catch_interrupts();
    Context context;
    const std::vector<std::unique_ptr<Command>> commands = all_commands();
    Command* command = parse_command_line(argv, context.common_options(), commands);
    context.start_logging();
    if (command == nullptr) {
      return ExitCode::success;
    }
    use_own_language_file();
    return command->run(context);
  } catch (const InputError& error) {
    for (const Diagnostic& diagnostic : error.diagnostics()) {
      complain((diagnostic.place.file.empty() ? "judge: " : "") + to_string(diagnostic));
    }
    return ExitCode::bad_input;
  } catch (const std::exception& error) {
    complain(fmt::format("judge: judge error: {}", error.what()));
  } catch (const Interrupted&) {
    complain("judge: interrupted");
  }
  return ExitCode::judge_failed;
}

}  // namespace
}  // namespace judge::cli

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only from an error message
  const auto code = judge::cli::run_command_line({argv, static_cast<std::size_t>(argc)});
  judge::die_if_interrupted();
  return static_cast<int>(code);
}
