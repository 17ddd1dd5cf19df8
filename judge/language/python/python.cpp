#include "language/python/python.hpp"

#include <utility>

#include "language/program_language.hpp"
#include "language/python/python_build.hpp"
#include "language/python/traceback.hpp"
#include "language/running.hpp"

namespace judge::language {
namespace {

class Python final : public ProgramLanguage {
 public:
  Python()
      : ProgramLanguage({.id = "python",
                         .name = "Python",
                         .extensions = {".py"},
                         .package = "python3",
                         .self_test = "print(sum(map(int, input().split())))\n"},
                        "python3") {}

  std::unique_ptr<Build> start_build(BuildInput input, AidShelf& /*aids*/) const override {
    return start_python_build(std::move(input));
  }

  RunRequest plan_run(const RunInput& input) const override {
    const Artifact& artifact = input.artifact;
    RunRequest request = plan_command(input, {artifact.toolchain.executable, "-B", "-s", "-X",
                                              "utf8", program_path(python_main_file(artifact))});
    // A fixed order of sets gives the same verdict every time. numpy would otherwise start a
    // thread for each of the host's cores.
    request.env = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
    request.readable = artifact.toolchain.readable;
    return request;
  }

  RunReading read_run(const RunInput& input, const Observation& observation) const override {
    RunReading reading = read_ending(input, observation);
    reading.errors = clean_tracebacks(reading.errors);
    const auto exception = crashed(observation) ? last_exception(reading.errors) : std::nullopt;
    if (exception) {
      reading.failure = exception->type.ends_with("MemoryError")
                            ? out_of_memory(input.limits)
                            : Failure{Verdict::runtime_error, "raised " + excerpt(exception->text)};
      reading.failure->place = exception->place;
    }
    return reading;
  }
};

}  // namespace

const Language& python_language() {
  static const Python language;
  return language;
}

}  // namespace judge::language
