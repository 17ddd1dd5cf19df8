#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/manual_page.hpp"

namespace judge::cli {
namespace {

// Where it offers nothing, the shell completes a file's name.
constexpr std::string_view completion_script =
    R"sh(# Completion for judge, from 'judge manual bash'.
_judge() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=${COMP_WORDS[1]} words=''
  if ((COMP_CWORD == 1)); then
    words='@COMMANDS@ --help --version'
  elif [[ $current == -* ]]; then
    case $command in
@OPTIONS@    esac
  else
    case "$command $previous" in
@VALUES@    esac
  fi
  # shellcheck disable=SC2207  # The words hold no spaces, and zsh has no mapfile.
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _judge judge
)sh";

std::string completion_branch(const std::string& pattern, const std::vector<std::string>& words) {
  return words.empty() ? "" : fmt::format("      '{}') words='{}' ;;\n", pattern, join(words, " "));
}

}  // namespace

std::string bash_completion(const std::vector<Manual>& manuals, const std::vector<Option>& common,
                            const std::vector<std::string>& problem_ids) {
  std::vector<std::string> commands;
  std::string options;
  std::string values;
  for (Manual manual : manuals) {
    commands.push_back(manual.name);
    manual.options.insert(manual.options.end(), common.begin(), common.end());
    std::vector<std::string> names{"--help"};
    for (const Option& option : manual.options) {
      const bool is_named = option.name.starts_with('-');
      if (is_named) {
        names.emplace_back(split(option.name, ',').back());
      }
      // A positional argument is completed only right after the command.
      values += completion_branch(manual.name + " " + (is_named ? names.back() : manual.name),
                                  option.name == "PROBLEM" ? problem_ids : option.choices);
    }
    options += completion_branch(manual.name, names);
  }
  const std::string script = replace_all(completion_script, "@COMMANDS@", join(commands, " "));
  return replace_all(replace_all(script, "@OPTIONS@", options), "@VALUES@", values);
}

}  // namespace judge::cli
