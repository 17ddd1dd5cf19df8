#include "cli/manual_page.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace judge::cli {
namespace {

constexpr std::string_view page_opening = R"(.SH NAME
judge \- check homework in a sandbox and explain what went wrong
.SH SYNOPSIS
.B judge
.I COMMAND
[\fIOPTION\fR]... [\fIARGUMENT\fR]...
.SH DESCRIPTION
.B judge
builds a submission, runs it in a sandbox on the cases of a problem, and compares its answers.
Reports go to standard output, and progress to standard error.
.B \-\-help
works after every command, and
.B \-\-version
prints the version.
)";

constexpr std::string_view page_closing = R"(.SH EXIT STATUS
.TP
.B 0
Everything passed, or everyone was graded.
.TP
.B 1
The submission fell short, or the problem has faults.
.TP
.B 2
Wrong usage, or input that cannot be read.
.TP
.B 3
The judge itself failed. This is never reported as a student's zero.
.SH ENVIRONMENT
.TP
.B JUDGE_CACHE
The folder of stored builds and runs, by default
.IR \(ti/.cache/judge .
.TP
.B JUDGE_CACHE_MIB
The size that it may grow to.
.SH SEE ALSO
The manual in
.I share/doc/judge
below the prefix of the installation.
)";

std::string roff(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replace_all(replace_all(escaped, "'", "\\(aq"), "\n", "\n\\&");
}

std::string option_entries(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    const std::string value =
        option.choices.empty() ? option.value_name : join(option.choices, "|");
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n",
                        roff(replace_all(option.name, ",", ", ")), roff(value), roff(option.help));
  }
  return text;
}

std::string usage_of(const Manual& manual) {
  std::string usage = "judge " + manual.name;
  for (const Option& option : manual.options) {
    if (!option.name.starts_with('-')) {
      const bool repeats = std::holds_alternative<std::vector<std::string>*>(option.target);
      const std::string word = option.name + (repeats ? "..." : "");
      usage += " " + (option.required ? word : "[" + word + "]");
    }
  }
  return usage;
}

}  // namespace

std::string manual_page(const std::vector<Manual>& manuals, const std::vector<Option>& common) {
  std::string text = fmt::format(".TH JUDGE 1 \"\" \"judge {}\"\n.ad l\n.nh\n{}.SH COMMANDS\n",
                                 JUDGE_VERSION, page_opening);
  for (const Manual& manual : manuals) {
    text += fmt::format(".SS {}\n{}.\n{}", roff(usage_of(manual)), roff(manual.summary),
                        option_entries(manual.options));
    text += manual.examples.empty() ? "" : ".PP\n.nf\n" + roff(manual.examples) + "\n.fi\n";
  }
  return text + ".SH COMMON OPTIONS\n" + option_entries(common) + std::string(page_closing);
}

}  // namespace judge::cli
