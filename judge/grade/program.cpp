#include "grade/program.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/log.hpp"
#include "grade/cache_keys.hpp"
#include "grade/records.hpp"

namespace judge::grade {
namespace {

language::Toolchain require_toolchain(const language::Language& language) {
  std::optional<language::Toolchain> toolchain = language.find_toolchain();
  if (!toolchain) {
    const language::Description& about = language.description();
    throw JudgeError(
        fmt::format("{} is not installed here; install the package {} (sudo apt-get install {})",
                    about.name, about.package, about.package));
  }
  return std::move(*toolchain);
}

// Of text that is never compared, only the ends are ever shown.
Blob keep_ends(const Blob& text) {
  constexpr std::size_t end_size = 32 << 10;
  if (text.size() <= 2 * end_size) {
    return text;
  }
  return fmt::format("{}\n...\n{}", text.view().substr(0, end_size),
                     text.view().substr(text.size() - end_size));
}

void drop_floods(Observation& observation) {
  observation.errors = keep_ends(observation.errors);
  if (observation.ending != Ending::exited && observation.ending != Ending::signalled) {
    observation.output = keep_ends(observation.output);
    observation.result = keep_ends(observation.result);
  }
}

}  // namespace

Program::Program(Engine& engine, const language::Language& language, language::BuildInput input,
                 Caching caching)
    : engine_(engine), language_(language) {
  input.toolchain = require_toolchain(language);
  if (caching == Caching::off) {
    build(std::move(input));
    return;
  }
  const Digest key = build_key(engine.identity(), language, input);
  if (auto stored = cache::load<language::Artifact>(engine.store(), key)) {
    artifact_ = std::move(*stored);
  } else if (build(std::move(input))) {
    cache::save(engine.store(), key, artifact_);
  } else {
    return;
  }
  log_ = std::make_unique<RunLog>(engine.store(), key);
}

bool Program::build(language::BuildInput input) {
  log::debug("building {}", input.main);
  bool repeatable = true;
  const std::unique_ptr<language::Build> build =
      language_.start_build(std::move(input), engine_.aids());
  while (const std::optional<RunRequest> step = build->next_step()) {
    const Observation observation = engine_.sandbox().run(*step);
    repeatable = repeatable && observation.ending != Ending::wall_limit;
    build->observe(observation);
  }
  artifact_ = build->finish();
  return repeatable;
}

std::optional<Failure> Program::failure(const Signature* function) const {
  if (artifact_.failure || function == nullptr) {
    return artifact_.failure;
  }
  const auto found = artifact_.unusable.find(function->name);
  return found == artifact_.unusable.end() ? std::nullopt : std::optional(found->second);
}

Run Program::run(const Signature* function, const Stimulus& stimulus, const Limits& limits,
                 Caching caching) const {
  const language::RunInput input{artifact_, function, stimulus, limits};
  const bool cached = log_ && caching == Caching::on;
  const Digest key = cached ? run_key(input) : Digest();
  if (std::optional<Observation> stored = cached ? log_->find(key) : std::nullopt) {
    return {.observation = *stored, .reading = language_.read_run(input, *stored)};
  }
  log::debug("running {}", artifact_.main);
  Run run{.observation = engine_.sandbox().run(language_.plan_run(input))};
  drop_floods(run.observation);
  run.reading = language_.read_run(input, run.observation);
  if (cached && run.observation.ending != Ending::wall_limit) {
    log_->add(key, run.observation);
  }
  return run;
}

}  // namespace judge::grade
