#include "language/described/file_names.hpp"

#include <algorithm>
#include <optional>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "language/described/pattern.hpp"

namespace judge::language {
namespace {

// If a file's name can follow `before`: how much of `before` is left without the sandbox's folders.
std::optional<std::size_t> without_sandbox_folder(std::string_view before) {
  if (before.empty() || !continues_path(before.back())) {
    return before.size();
  }
  if (!before.ends_with("/work/") && !before.ends_with("/program/") && !before.ends_with("./")) {
    return std::nullopt;
  }
  constexpr std::size_t longest_folder = 300;
  const std::size_t from = before.size() - std::min(before.size(), longest_folder);
  return from + (before.substr(from).find_last_of(" \t\n('\"`") + 1);
}

}  // namespace

std::string in_submitted_names(std::string_view text, const std::vector<FileName>& names) {
  std::vector<FileName> known = names;
  for (const FileName& name : names) {
    known.push_back({name.submitted, Path(name.staged).filename()});
  }
  std::string result;
  while (!text.empty()) {
    const std::optional<std::size_t> kept = without_sandbox_folder(result);
    const auto starts_here = [text](const FileName& name) {
      const std::string_view next = text.substr(std::min(name.staged.size(), text.size()), 1);
      return text.starts_with(name.staged) &&
             (next.empty() || next == "." || !continues_path(next[0]));
    };
    if (const auto name = kept ? std::ranges::find_if(known, starts_here) : known.end();
        kept && name != known.end()) {
      result.resize(*kept);
      result += name->submitted;
      text.remove_prefix(name->staged.size());
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

std::vector<std::string> submitted_names(const std::vector<FileName>& names) {
  std::vector<std::string> submitted(names.size());
  std::ranges::transform(names, submitted.begin(), &FileName::submitted);
  return submitted;
}

}  // namespace judge::language
