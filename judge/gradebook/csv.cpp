#include "gradebook/csv.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <new>
#include <system_error>
#include <utility>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "gradebook/workbook/workbook.hpp"

namespace judge::gradebook {
namespace {

// A spreadsheet may save all of its empty rows or all of its empty columns, and these let it.
constexpr std::size_t most_csv_rows = 2'000'000;
constexpr std::size_t most_csv_columns = 20'000;
constexpr std::size_t most_csv_cells = 16'000'000;

// Feeds libcsv a line at a time, so that each row knows its line.
class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), stops_{separator, '\n', '\r'} {
    // Unless it is strict, libcsv joins the rows that follow a stray quotation mark.
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char) { return 0; });  // cells keep their blanks
    csv_set_blk_size(&parser_, std::size_t{1} << 16);
  }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  ~RowReader() { csv_free(&parser_); }

  bool at_end() const { return rest_.empty(); }
  // Where a quotation mark was opened and never closed, or 0.
  int unclosed_line() const { return unclosed_line_; }

  // Quotation marks in the middle of cells, which a wrong separator gives.
  std::ptrdiff_t stray_quotes() const { return stray_quotes_; }

  // A row of too many columns is cut to one too many.
  Row next_row() {
    row_ = {.line = line_};
    row_end_ = 0;
    while (row_end_ == 0 && !at_end()) {
      std::string_view line =
          rest_.substr(0, std::min(rest_.find_first_of("\r\n"), rest_.size()) + 1);
      rest_.remove_prefix(line.size());
      while (!feed(line)) {
        mend_cell(line);
      }
    }
    if (row_end_ == 0 && csv_fini(&parser_, add_cell, nullptr, this) != 0) {
      unclosed_line_ = line_;
      row_.cells.emplace_back();
    }
    // A text-mode writer on Windows ends lines with CR CR LF.
    if (row_end_ == '\r' && (rest_.starts_with('\n') || rest_.starts_with("\r\n"))) {
      rest_.remove_prefix(rest_.find('\n') + 1);
    }
    if (row_.cells.empty()) {
      row_.cells.emplace_back();
    }
    row_.cells.shrink_to_fit();
    ++line_;
    return std::move(row_);
  }

 private:
  static void add_cell(void* text, std::size_t size, void* self) {
    auto& reader = *static_cast<RowReader*>(self);
    if (reader.row_.cells.size() > most_csv_columns) {
      reader.row_.cells.pop_back();
    }
    const std::string& cell = reader.row_.cells.emplace_back(static_cast<const char*>(text), size);
    reader.line_ += static_cast<int>(std::ranges::count(cell, '\n'));
  }

  static void end_row(int character, void* self) {
    static_cast<RowReader*>(self)->row_end_ = character;
  }

  // Leaves in `text` what libcsv refuses.
  bool feed(std::string_view& text) {
    text.remove_prefix(csv_parse(&parser_, text.data(), text.size(), add_cell, end_row, this));
    if (csv_error(&parser_) > CSV_EPARSE) {
      throw std::bad_alloc();
    }
    return text.empty();
  }

  // People type blanks before an opening quotation mark, text after a closing one, and 5" disk.
  void mend_cell(std::string_view& line) {
    csv_fini(&parser_, add_cell, nullptr, this);
    const std::string start = std::move(row_.cells.back());
    row_.cells.pop_back();
    line_ -= static_cast<int>(std::ranges::count(start, '\n'));
    if (line.starts_with('"') && start.find_first_not_of(' ') == std::string::npos) {
      return;
    }
    const std::string_view end = line.substr(0, line.find_first_of(stops_));
    line.remove_prefix(end.size());
    stray_quotes_ += std::ranges::count(end, '"');
    const std::string quoted = '"' + replace_all(start + std::string(end), "\"", "\"\"") + '"';
    std::string_view cell = quoted;
    feed(cell);
  }

  csv_parser parser_{};
  std::string_view rest_;
  std::string stops_;
  Row row_;
  int row_end_ = 0;  // the character that ended it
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

Table parse_table(std::string_view bytes, const std::string& file, std::optional<char> separator,
                  const std::string& encoding) {
  if (std::cmp_greater(bytes.size(), max_table_size.bytes)) {
    throw InputError({file}, "this table is larger than " + to_string(max_table_size),
                     "Check that it is the right file.");
  }
  if (bytes.starts_with("PK\3\4")) {
    return parse_workbook(bytes, file);
  }
  const bool is_old_workbook = bytes.starts_with("\xD0\xCF\x11\xE0");
  const auto decoded = is_old_workbook ? std::nullopt : decode_text(bytes, encoding);
  if (!decoded) {
    throw InputError({file},
                     is_old_workbook ? "this workbook has a password, or is in the old .xls format"
                                     : "this is neither text nor a workbook",
                     std::string(save_anew));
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
  for (std::size_t cells = 0; !reader.at_end();) {
    const Row& row = table.rows.emplace_back(reader.next_row());
    cells += row.cells.size();
    if (table.rows.size() > most_csv_rows || row.cells.size() > most_csv_columns ||
        cells > most_csv_cells) {
      throw InputError({file, row.line},
                       fmt::format("this table has more than {} rows, {} columns or {} cells",
                                   most_csv_rows, most_csv_columns, most_csv_cells),
                       "Copy its filled cells into a new sheet, and save that.");
    }
  }
  if (reader.unclosed_line() != 0) {
    throw InputError({file, reader.unclosed_line()}, "a quotation mark opens here and never closes",
                     "Close it or remove it.");
  }
  return table;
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
