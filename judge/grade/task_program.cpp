#include "grade/task_program.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/strings.hpp"
#include "grade/sources.hpp"

namespace judge::grade {
namespace {

Program build_task_program(Engine& engine, const TaskProgram& program,
                           std::vector<Signature> functions, Caching caching,
                           bool mute_prompts = false) {
  const language::Language* language = language::language_of_file(program.main);
  Files sources = decode_sources(program.files).files;
  if (language == nullptr || !sources.contains(program.main)) {
    throw InputError({program.path}, "this is no source file of a known language",
                     "'judge doctor' lists the languages.");
  }
  return {engine,
          *language,
          {.sources = std::move(sources),
           .main = program.main,
           .functions = std::move(functions),
           .mute_prompts = mute_prompts},
          caching};
}

}  // namespace

Program build_solution(Engine& engine, const Task& task, const TaskProgram& solution,
                       Caching caching) {
  return build_task_program(engine, solution,
                            task.function ? std::vector{*task.function} : std::vector<Signature>(),
                            caching, task.comparison.allow_prompts);
}

TaskProgramError::TaskProgramError(const std::string& path, const Failure& failure)
    : JudgeError(
          fmt::format("the task's program {} failed ({})", path, verdict_label(failure.verdict))),
      detail_(trim(failure.message + "\n" + failure.detail)) {}

KitProgram::KitProgram(Engine& engine, const Task& task, const TaskProgram& program, kit::Role role)
    : engine_(engine),
      source_(kit::with_entry(program, role, task)),
      functions_(kit::functions_of(role, task)) {}

Value KitProgram::call(const Signature& function, std::vector<Value> arguments,
                       Caching caching) const {
  constexpr Limits limits{
      .time = std::chrono::seconds(20), .memory = mib(2048), .output = mib(256)};
  {
    const std::lock_guard lock(building_);
    if (!program_) {
      program_.emplace(build_task_program(engine_, source_, functions_, Caching::on));
    }
  }
  if (const std::optional<Failure> failure = program_->failure(&function)) {
    throw TaskProgramError(path(), *failure);
  }
  Run run = program_->run(&function, {.call = std::move(arguments)}, limits, caching);
  if (std::optional<Failure>& failure = run.reading.failure) {
    failure->detail = failure->detail.empty() ? run.reading.errors : failure->detail;
    throw TaskProgramError(path(), *failure);
  }
  return std::move(*run.reading.returned);
}

}  // namespace judge::grade
