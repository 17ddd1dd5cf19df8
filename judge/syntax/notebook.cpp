#include "syntax/notebook.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/encoding.hpp"
#include "base/sifted_json.hpp"
#include "base/strings.hpp"

namespace judge::syntax {
namespace {

constexpr std::string_view cell_mark = "# %% [";

// Outputs, attachments and the state of widgets can be most of a notebook.
bool is_read_in_notebook(std::string_view key) {
  static constexpr std::array keys{"worksheets",    "cells",    "cell_type",  "source",
                                   "input",         "metadata", "kernelspec", "language",
                                   "language_info", "name"};
  return std::ranges::find(keys, key) != keys.end();
}

// Follows brackets, quotes and backslashes, since "% 2" is a magic only where a statement starts.
class StatementStarts {
 public:
  bool is_at_start() const { return depth_ == 0 && quote_.empty() && !is_continued_; }

  void read(std::string_view line) {
    is_continued_ = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (c == '\\') {
        is_continued_ = ++at == line.size();
      } else if (!quote_.empty()) {
        if (line.substr(at).starts_with(quote_)) {
          at += std::exchange(quote_, "").size() - 1;
        }
      } else if (c == '"' || c == '\'') {
        quote_.assign(line.substr(at).starts_with(std::string(3, c)) ? 3 : 1, c);
        at += quote_.size() - 1;
      } else if (c == '#') {
        break;
      } else {
        depth_ += contains("([{", {&c, 1}) ? 1 : contains(")]}", {&c, 1}) && depth_ > 0 ? -1 : 0;
      }
    }
    if (quote_.size() == 1 && !is_continued_) {
      quote_.clear();
    }
  }

 private:
  int depth_ = 0;
  std::string quote_;
  bool is_continued_ = false;
};

bool is_dotted_name(std::string_view text) {
  return !text.empty() && std::ranges::all_of(ascii_lower(text), [](char c) {
    return (c >= 'a' && c <= 'z') || is_digit(c) || c == '_' || c == '.';
  });
}

// "%matplotlib inline", "!pip install x", "files = !ls", "len?" and "pip install x".
bool is_for_ipython(std::string_view statement) {
  const std::size_t equals = statement.find('=');
  const bool is_assigned = equals != std::string_view::npos &&
                           is_dotted_name(trim(statement.substr(0, equals))) &&
                           trim(statement.substr(equals + 1)).find_first_of("%!") == 0;
  return is_assigned || statement.find_first_of("%!?") == 0 ||
         statement.starts_with("pip install ") ||
         (statement.ends_with('?') && is_dotted_name(statement.substr(0, statement.find('?'))));
}

// Under any other cell magic stands something that is no Python, or that leaves nothing behind.
bool keeps_its_cell(std::string_view magic) {
  const std::string_view name = magic.substr(0, magic.find(' '));
  return name == "%%time" || name == "%%capture" || name == "%%prun" ||
         ((name == "%%writefile" || name == "%%file") && magic.ends_with(".py"));
}

std::string_view indentation_in(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string python_of_cell(std::string_view cell) {
  const std::vector<std::string_view> lines = split_lines(cell);
  const auto first =
      std::ranges::find_if(lines, [](std::string_view line) { return !trim(line).empty(); });
  if (first == lines.end()) {
    return "";
  }
  const bool is_foreign = trim(*first).starts_with("%%") && !keeps_its_cell(trim(*first));
  // IPython takes the first line's indentation from every line.
  const std::string_view margin = indentation_in(*first);
  std::string code;
  StatementStarts statements;
  bool continues_magic = false;
  for (std::string_view line : lines) {
    line.remove_prefix(line.starts_with(margin) ? margin.size() : 0);
    const std::string_view indentation = indentation_in(line);
    const bool starts = statements.is_at_start();
    std::string own(line);
    if (starts && trim(line).starts_with("%time ")) {
      own = std::string(indentation) +
            std::string(trim(trim(line).substr(std::string_view("%time").size())));
    }
    if (is_foreign || continues_magic || own.starts_with(cell_mark)) {
      code += std::string(trim_end("# " + own)) + "\n";
      continues_magic = continues_magic && own.ends_with('\\');
    } else if (starts && is_for_ipython(trim(own))) {
      code +=
          fmt::format("{}{}# {}\n", indentation, indentation.empty() ? "" : "pass  ", trim(own));
      continues_magic = own.ends_with('\\');
    } else {
      statements.read(own);
      code += own + "\n";
    }
  }
  return code;
}

const nlohmann::json& member_of(const nlohmann::json& object, const char* key) {
  static const nlohmann::json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

bool is_in_python(const nlohmann::json& notebook) {
  const nlohmann::json& metadata = member_of(notebook, "metadata");
  const nlohmann::json& of_kernel = member_of(member_of(metadata, "kernelspec"), "language");
  const nlohmann::json& name =
      of_kernel.is_string() ? of_kernel : member_of(member_of(metadata, "language_info"), "name");
  return !name.is_string() || contains(ascii_lower(name.get<std::string>()), "python") ||
         name.get_ref<const std::string&>().empty();
}

// A cell's source is one string, or a list of them.
std::optional<std::string> source_of_cell(const nlohmann::json& cell) {
  const nlohmann::json& source = member_of(cell, cell.contains("input") ? "input" : "source");
  std::string text;
  for (const nlohmann::json& part : source) {
    if (!part.is_string()) {
      return std::nullopt;
    }
    text += part.get_ref<const std::string&>();
  }
  return unify_line_ends(text);
}

}  // namespace

bool is_notebook(std::string_view path) {
  return ascii_lower(path).ends_with(notebook_extension);
}

std::optional<std::string> script_of_notebook(std::string_view bytes) {
  const std::optional<DecodedText> decoded = decode_text(bytes);
  constexpr JsonSieve sieve{
      .keeps_key = is_read_in_notebook, .deepest = 8, .most_values = 1'000'000};
  const nlohmann::json notebook =
      parse_sifted_json(decoded ? std::string_view(decoded->text) : "", sieve).value_or(nullptr);
  // Before version 4 of the format, the cells lay in a worksheet.
  const nlohmann::json& sheets = member_of(notebook, "worksheets");
  const nlohmann::json& cells =
      member_of(sheets.is_array() && !sheets.empty() ? sheets.front() : notebook, "cells");
  if (!cells.is_array() || !is_in_python(notebook)) {
    return std::nullopt;
  }
  std::string script;
  int number = 0;
  for (const nlohmann::json& cell : cells) {
    if (member_of(cell, "cell_type") != "code") {
      continue;
    }
    const std::optional<std::string> source = source_of_cell(cell);
    if (!source) {
      return std::nullopt;
    }
    script += fmt::format("{}{}]\n{}", cell_mark, ++number, python_of_cell(*source));
  }
  return script;
}

Files with_notebooks_as_scripts(Files files) {
  for (auto& [name, content] : files) {
    if (std::optional<std::string> script =
            is_notebook(name) ? script_of_notebook(content.view()) : std::nullopt) {
      content = std::move(*script);
    }
  }
  return files;
}

Place place_in_notebook(std::string file, std::string_view script, int line) {
  Place place{std::move(file)};
  for (const std::string_view text : split_lines(script)) {
    if (--line < 0) {
      break;
    }
    const bool starts_cell = text.starts_with(cell_mark);
    place.cell += starts_cell ? 1 : 0;
    place.line = starts_cell ? 0 : place.line + 1;
  }
  place.line = place.cell > 0 ? std::max(place.line, 1) : 0;
  return place;
}

int line_in_script(std::string_view script, const Place& place) {
  int line = 0;
  int cell = 0;
  for (const std::string_view text : split_lines(script)) {
    ++line;
    if (text.starts_with(cell_mark) && ++cell == place.cell) {
      return line + place.line;
    }
  }
  return 0;
}

}  // namespace judge::syntax
