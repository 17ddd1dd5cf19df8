#include "language/python/python_build.hpp"

#include <utility>

#include "base/strings.hpp"
#include "language/embedded.hpp"
#include "language/running.hpp"
#include "language/staged_build.hpp"

namespace judge::language {
namespace {

// The source is UTF-8 by now, whatever encoding its first two lines declare.
Blob without_coding_cookie(const Blob& source) {
  std::string text = source.str();
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (trim(std::string_view(text).substr(start, end - start)).starts_with('#')) {
      for (std::size_t at = text.find("coding", start); at < end; at = text.find("coding", at)) {
        text[at] = 'C';
      }
    }
    start = end + 1;
  }
  return text;
}

class PythonBuild final : public StagedBuild {
 public:
  explicit PythonBuild(BuildInput submission) : StagedBuild(std::move(submission)) {
    for (const auto& [name, content] : input().sources) {
      const bool is_python = name == input().main || name.ends_with(".py");
      artifact().program[python_sources + name] =
          is_python ? without_coding_cookie(content) : content;
    }
    RunRequest request = command({input().toolchain.executable, "-I", "-S", "-B", "-X", "utf8",
                                  "judge_check.py", python_sources, input().main},
                                 artifact().program);
    request.files["judge_check.py"] = std::string(embedded_file("python/judge_check.py"));
    run(std::move(request), [this](const Observation& observation) { read_findings(observation); });
  }

 private:
  void read_findings(const Observation& observation) {
    if (!observation.succeeded()) {
      throw JudgeError("the Python checker failed: " +
                       shorten_diagnostics(observation.errors.view()));
    }
    const std::vector<std::string_view> fields = split(observation.output.view(), '\0');
    if (fields[0] == "shadows") {
      const std::string name = python_sources + input().main;
      artifact().program[name + python_unimportable] = artifact().program.at(name);
      artifact().program.erase(name);
    } else if (fields[0] == "syntax") {
      artifact().failure =
          Failure{Verdict::compile_error,
                  excerpt(fields.at(2)),
                  shorten_diagnostics(fields.at(3)),
                  {input().main, static_cast<int>(parse_integer(fields.at(1)).value_or(0))}};
    }
  }
};

}  // namespace

std::unique_ptr<Build> start_python_build(BuildInput input) {
  return std::make_unique<PythonBuild>(std::move(input));
}

std::string python_main_file(const Artifact& artifact) {
  const std::string name = python_sources + artifact.main;
  return artifact.program.contains(name) ? name : name + python_unimportable;
}

}  // namespace judge::language
