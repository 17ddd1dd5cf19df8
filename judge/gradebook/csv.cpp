#include "gradebook/csv.hpp"

#include <algorithm>
#include <map>
#include <system_error>
#include <utility>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::gradebook {
namespace {

constexpr std::string_view save_as_csv = "In the spreadsheet, choose Save As and then CSV UTF-8.";

class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), stops_{separator, '\n', '\r'} {}

  bool at_end() const { return rest_.empty(); }
  // Where a quotation mark was opened and never closed, or 0.
  int unclosed_line() const { return unclosed_line_; }

  // Quotation marks in the middle of cells, which a wrong separator gives.
  std::ptrdiff_t stray_quotes() const { return stray_quotes_; }

  Row next_row() {
    Row row{.line = line_};
    do {
      row.cells.push_back(next_cell());
    } while (skip(std::string_view(stops_).substr(0, 1)));
    while (skip("\r") && rest_.starts_with("\r\n")) {
      // A text-mode writer on Windows ends lines with CR CR LF.
    }
    skip("\n");
    ++line_;
    return row;
  }

 private:
  bool skip(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    rest_.remove_prefix(found ? prefix.size() : 0);
    return found;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string next_cell() {
    std::string cell;
    if (const std::size_t start = rest_.find_first_not_of(' ');
        start != std::string_view::npos && rest_[start] == '"') {
      take(start + 1);
      cell = quoted_part();
    }
    const std::string_view bare = take(rest_.find_first_of(stops_));
    stray_quotes_ += std::ranges::count(bare, '"');
    return cell.append(bare);
  }

  std::string quoted_part() {
    std::string part;
    while (true) {
      part += take(rest_.find('"'));
      if (!skip("\"")) {
        unclosed_line_ = line_;
        return part;
      }
      if (!skip("\"")) {
        line_ += static_cast<int>(std::ranges::count(part, '\n'));
        return part;
      }
      part += '"';
    }
  }

  std::string_view rest_;
  std::string stops_;
  int line_ = 1;
  int unclosed_line_ = 0;
  std::ptrdiff_t stray_quotes_ = 0;
};

// The separator that gives the most rows one width, less the quotation marks that it leaves stray.
// Commas come last, since names and numbers hold them too.
char likeliest_separator(std::string_view text) {
  constexpr int sample_rows = 200;
  char best = ',';
  std::optional<std::ptrdiff_t> best_fit;
  for (const char separator : {'\t', ';', '|', ','}) {
    std::map<std::size_t, int> rows_by_width;
    int most_rows = 0;
    RowReader reader(text, separator);
    for (int i = 0; i < sample_rows && !reader.at_end(); ++i) {
      if (const std::size_t width = reader.next_row().cells.size(); width > 1) {
        most_rows = std::max(most_rows, ++rows_by_width[width]);
      }
    }
    if (const auto fit = most_rows - reader.stray_quotes(); most_rows > 0 && fit > best_fit) {
      best_fit = fit;
      best = separator;
    }
  }
  return best;
}

}  // namespace

std::string_view Row::at(std::optional<std::size_t> column) const {
  std::string_view text = column && *column < cells.size() ? trim(cells[*column]) : "";
  constexpr std::string_view no_break = "\u00A0";
  while (text.starts_with(no_break) || text.ends_with(no_break)) {
    text = trim(text.substr(text.starts_with(no_break) ? 2 : 0, text.size() - 2));
  }
  return text;
}

std::size_t Row::filled() const {
  std::size_t count = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    count += at(column).empty() ? 0 : 1;
  }
  return count;
}

Table parse_table(std::string_view bytes, const std::string& file, std::optional<char> separator) {
  const auto decoded = bytes.starts_with("PK\3\4") ? std::nullopt : decode_text(bytes);
  if (!decoded) {
    throw InputError({file}, "this is not a text file; a workbook cannot be read as it is",
                     std::string(save_as_csv));
  }
  std::string_view text = decoded->text;
  while (text.starts_with("\uFEFF")) {
    text.remove_prefix(3);
  }
  text.remove_suffix(text.ends_with('\x1A') ? 1 : 0);  // DOS's end of file
  if (!separator && text.size() > 5 && text.starts_with("sep=") && is_space(text[5])) {
    separator = text[4];
  }
  Table table{.separator = separator ? *separator : likeliest_separator(text),
              .bom = decoded->had_bom || decoded->encoding != "UTF-8",
              .line_end = contains(text, "\r\n") ? "\r\n" : "\n",
              .file = file,
              .guessed_encoding = decoded->guessed ? decoded->encoding : ""};
  RowReader reader(text, table.separator);
  while (!reader.at_end()) {
    table.rows.push_back(reader.next_row());
  }
  if (reader.unclosed_line() != 0) {
    throw InputError({file, reader.unclosed_line()}, "a quotation mark opens here and never closes",
                     "Close it or remove it.");
  }
  return table;
}

Table read_table(const Path& path) {
  std::error_code reported_by_read;
  if (const auto size = std::filesystem::file_size(path, reported_by_read);
      !reported_by_read && std::cmp_greater(size, max_table_size.bytes)) {
    throw InputError({path.string()}, "this table is larger than " + to_string(max_table_size),
                     "Check that it is the right file.");
  }
  return parse_table(read_file(path).view(), path.string());
}

std::string to_csv(const Table& table) {
  std::string csv = table.bom ? "\uFEFF" : "";
  for (const Row& row : table.rows) {
    for (const std::string& cell : row.cells) {
      if (&cell != row.cells.data()) {
        csv += table.separator;
      }
      // Every usual separator is quoted, since the reader may expect another than ours.
      if (cell.find_first_of("\",;|\t\r\n") != std::string::npos) {
        csv += '"' + replace_all(cell, "\"", "\"\"") + '"';
      } else {
        csv += cell;
      }
    }
    csv += table.line_end;
  }
  return csv;
}

std::string text_cell(std::string_view text) {
  const std::string line = printable_line(text);
  const auto is_formula = [](std::string_view part) {
    part = trim(part);
    return !part.empty() && contains("=+-@", part.substr(0, 1));
  };
  // A spreadsheet that expects the other separator starts a new cell in the middle of ours.
  std::string safe = is_formula(line) ? "'" : "";
  for (std::size_t i = 0; i < line.size(); ++i) {
    safe += line[i];
    if (line[i] == ';' && is_formula(std::string_view(line).substr(i + 1))) {
      safe += '\'';
    }
  }
  return safe;
}

std::string number_cell(Points points, bool decimal_comma) {
  return decimal_comma ? replace_all(to_string(points), ".", ",") : to_string(points);
}

}  // namespace judge::gradebook
