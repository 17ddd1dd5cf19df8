#include "counterexample/shrink.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "grading/cache_keys.hpp"

namespace judge::counterexample {
namespace {

using kit::Choices;
using Edit = std::function<void(Choices&)>;

// Edits at every position are tried only once the sequence is this short.
constexpr std::size_t short_sequence = 400;

std::size_t written_size(const Value& value) {
  return std::visit(
      []<typename T>(const T& held) -> std::size_t {
        if constexpr (std::is_same_v<T, Value::Items>) {
          std::size_t size = 2;
          for (const Value& item : held) {
            size += written_size(item) + 1;
          }
          return size;
        } else if constexpr (std::is_same_v<T, std::string>) {
          return held.size() + 2;
        } else if constexpr (std::is_same_v<T, std::int64_t> || std::is_same_v<T, double>) {
          // With formatted_size, Clang's build does not link to Debian 12's libfmt.
          return fmt::format("{}", held).size();
        } else {
          return 1;
        }
      },
      value.data);
}

// A well-founded order, so shrinking ends. Among inputs of one size, such as draughts boards,
// fewer and lower choices mean fewer pieces.
auto complexity(const kit::Drawn& drawn) {
  return std::tuple<std::size_t, std::size_t, const Choices&>(size_of(drawn.stimulus),
                                                              drawn.choices.size(), drawn.choices);
}

Edit erase(std::size_t at, std::size_t count) {
  return [=](Choices& choices) {
    const auto first = choices.begin() + static_cast<std::ptrdiff_t>(at);
    choices.erase(first, first + static_cast<std::ptrdiff_t>(std::min(count, choices.size() - at)));
  };
}

Edit zero(std::size_t at, std::size_t count) {
  return [=](Choices& choices) {
    std::fill_n(choices.begin() + static_cast<std::ptrdiff_t>(at),
                std::min(count, choices.size() - at), 0);
  };
}

// An early choice is often a count: lowering it drops the last items, unless others go with it.
Edit recount(std::size_t counter, std::uint64_t fewer, std::size_t at, std::size_t count) {
  return [=](Choices& choices) {
    choices[counter] -= fewer;
    erase(at, count)(choices);
  };
}

void add_block_edits(const Choices& choices, std::vector<Edit>& edits) {
  const std::size_t size = choices.size();
  for (std::size_t count = size; count >= std::max<std::size_t>(4, size / 64); count /= 2) {
    for (std::size_t at = 0; at < size; at += count) {
      edits.push_back(erase(at, count));
      edits.push_back(zero(at, count));
      for (std::size_t counter = 0; counter < 3 && counter + at + 1 < size; ++counter) {
        if (choices[counter] >= count) {
          edits.push_back(recount(counter, count, counter + at + 1, count));
        }
      }
    }
  }
}

void add_lowering_edits(const Choices& choices, std::size_t end, std::vector<Edit>& edits) {
  for (std::size_t at = 0; at < end; ++at) {
    const std::uint64_t old = choices[at];
    // Signs alternate along the choices of an integer, so both parities are tried.
    for (const std::uint64_t lower : std::set<std::uint64_t>{
             0, 1, 2, old / 2, old / 2 + 1, old - old / 16 * 2, old - 2, old - 1}) {
      if (lower >= old) {
        continue;
      }
      edits.emplace_back([=](Choices& edited) { edited[at] = lower; });
      // Some bugs need two values to stay equal.
      if (old > 1 && std::ranges::count(choices, old) > 1) {
        edits.emplace_back([=](Choices& edited) { std::ranges::replace(edited, old, lower); });
      }
    }
  }
}

void add_recounting_edits(const Choices& choices, std::vector<Edit>& edits) {
  for (std::size_t counter = 0; counter < std::min<std::size_t>(choices.size(), 4); ++counter) {
    for (std::size_t count = 1; count <= 6 && choices[counter] > 0; ++count) {
      for (std::size_t at = counter + 1; at < std::min<std::size_t>(choices.size(), 40); ++at) {
        edits.push_back(recount(counter, 1, at, count));
      }
    }
  }
}

// Boldest first.
std::vector<Edit> edits_for(const Choices& choices) {
  std::vector<Edit> edits;
  const bool is_short = choices.size() <= short_sequence;
  add_lowering_edits(choices, std::min<std::size_t>(choices.size(), 4), edits);
  add_block_edits(choices, edits);
  if (!is_short) {
    return edits;
  }
  for (const std::size_t count : {3, 2, 1, 4, 5}) {
    for (std::size_t at = 0; at + count <= choices.size(); ++at) {
      edits.push_back(erase(at, count));
    }
  }
  add_lowering_edits(choices, choices.size(), edits);
  add_recounting_edits(choices, edits);
  return edits;
}

class Shrinker {
 public:
  Shrinker(kit::Drawn failing, const ShrinkHooks& hooks)
      : best_(std::move(failing)), hooks_(hooks) {}

  kit::Drawn run() && {
    constexpr int most_batches = 300;
    std::vector<Edit> edits = edits_for(best_.choices);
    std::size_t next = 0;
    bool improved = false;
    for (int batch = 0; batch < most_batches && !hooks_.out_of_time(); ++batch) {
      if (next >= edits.size()) {
        if (!std::exchange(improved, false)) {
          break;
        }
        next = 0;
      }
      // A batch is one process of the generator, so it is as large as a moment's work allows.
      const std::size_t count = std::clamp<std::size_t>(8000 / (best_.choices.size() + 1), 8, 150);
      const std::size_t end = std::min(edits.size(), next + count);
      if (try_edits(std::span(edits).subspan(next, end - next))) {
        edits = edits_for(best_.choices);
        improved = true;
      } else {
        next = end;
      }
    }
    return std::move(best_);
  }

 private:
  bool try_edits(std::span<const Edit> edits) {
    std::set<Choices> edited;
    for (const Edit& edit : edits) {
      Choices choices = best_.choices;
      edit(choices);
      edited.insert(std::move(choices));
    }
    std::vector<kit::DrawRequest> requests;
    requests.reserve(edited.size());
    for (const Choices& choices : edited) {
      requests.push_back({.replay = choices});
    }
    std::vector<kit::Drawn> simpler;
    for (std::optional<kit::Drawn>& drawn : hooks_.replay(requests)) {
      if (drawn && complexity(*drawn) < complexity(best_)) {
        simpler.push_back(std::move(*drawn));
      }
    }
    std::ranges::sort(simpler, {}, complexity);
    std::set<Digest> in_batch{grading::stimulus_key(best_.stimulus)};
    std::erase_if(simpler, [&](const kit::Drawn& drawn) {
      const Digest key = grading::stimulus_key(drawn.stimulus);
      return passed_.contains(key) || !in_batch.insert(key).second;
    });
    const std::optional<std::size_t> failing = hooks_.first_failing(simpler);
    for (std::size_t i = 0; i < failing.value_or(simpler.size()); ++i) {
      passed_.insert(grading::stimulus_key(simpler[i].stimulus));
    }
    if (failing) {
      best_ = std::move(simpler[*failing]);
    }
    return failing.has_value();
  }

  kit::Drawn best_;
  const ShrinkHooks& hooks_;
  std::set<Digest> passed_;
};

}  // namespace

std::size_t size_of(const Stimulus& stimulus) {
  std::size_t size = stimulus.input.size();
  for (const std::string& arg : stimulus.args) {
    size += arg.size() + 1;
  }
  // One step fewer is worth more than shorter ones.
  constexpr std::size_t size_of_step = 40;
  for (const StepCode& step : stimulus.steps) {
    size += size_of_step + step.text.size();
  }
  for (const Value& value : stimulus.call) {
    size += written_size(value);
  }
  for (const auto& [name, content] : stimulus.files) {
    size += content.size();
  }
  return size;
}

kit::Drawn shrink(kit::Drawn failing, const ShrinkHooks& hooks) {
  return Shrinker(std::move(failing), hooks).run();
}

}  // namespace judge::counterexample
