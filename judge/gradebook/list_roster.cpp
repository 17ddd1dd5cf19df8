#include <algorithm>
#include <array>
#include <map>

#include "base/strings.hpp"
#include "gradebook/roster_kinds.hpp"
#include "gradebook/words.hpp"

namespace judge::gradebook {
namespace {

constexpr std::string_view id_headings =
    " id studentid userid idnumber identifier rosteridentifier login username user netid uid uco"
    " studentnumber matrikelnummer osobnicislo uzivatel jmbag indeks ";
constexpr std::string_view login_headings =
    " githubusername github email emailaddress mail emailadresse ";
constexpr std::string_view name_headings =
    " name fullname student studentname students names firstname givenname lastname surname "
    "familyname"
    " jmeno prijmeni celejmeno jmenoaprijmeni prijmeniajmeno meno priezvisko vorname nachname"
    " vollstandigername nom prenom nombre apellido apellidos nome cognome imie nazwisko ime prezime"
    " imeiprezime nev naam ";
constexpr std::string_view group_headings =
    " group groupname team gruppe skupina tym studentrepositoryname ";
constexpr std::string_view time_headings =
    " submitted submittedat submittedon submissiontime submissiondate submissiontimestamp timestamp"
    " handedin odevzdano abgabe abgegeben lastmodifiedsubmission ";
constexpr std::string_view grade_headings =
    " grade score points pointsawarded mark body znamka punkte note bewertung ";
constexpr std::string_view summary_labels = " total totals sum average mean celkem summe ";

std::size_t usual_width(const std::vector<Row>& rows) {
  std::map<std::size_t, std::size_t> counts;
  std::size_t usual = 0;
  for (const Row& row : rows) {
    if (const std::size_t width = row.filled(); width > 0 && ++counts[width] >= counts[usual]) {
      usual = width;
    }
  }
  return usual;
}

// In an unknown language, a header shows by lacking the digits or addresses of all rows below it.
bool stands_out(const std::vector<Row>& rows, std::size_t top) {
  const auto is_code = [](std::string_view cell) {
    return cell.find_first_of("0123456789@") != std::string_view::npos;
  };
  for (std::size_t column = 0; column < rows[top].cells.size(); ++column) {
    std::size_t codes = 0;
    std::size_t others = 0;
    for (std::size_t row = top + 1; row < rows.size(); ++row) {
      const std::string_view cell = rows[row].at(column);
      (is_code(cell) ? codes : others) += cell.empty() || rows[row].filled() < 2 ? 0 : 1;
    }
    if (!rows[top].at(column).empty() && !is_code(rows[top].at(column)) && others == 0 &&
        codes > 0) {
      return true;
    }
  }
  return false;
}

// A known word that the next row repeats is a role such as "student", not a heading.
bool has_known_heading(const std::vector<Row>& rows, std::size_t row) {
  const Row next = row + 1 < rows.size() ? rows[row + 1] : Row();
  return std::ranges::any_of(
      std::array{id_headings, name_headings, login_headings}, [&](std::string_view headings) {
        const Column column = find_heading(rows[row], headings);
        return column &&
               (next.at(column) != rows[row].at(column) || next.cells == rows[row].cells) &&
               (row == 0 || rows[row - 1].at(column) != rows[row].at(column));
      });
}

void find_list_columns(Roster& roster, const RosterOptions& options) {
  const Row& header = roster.table.rows[*roster.header];
  roster.id = find_heading(header, id_headings);
  roster.id = roster.id ? roster.id : find_heading(header, login_headings);
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (is_one_of(header.at(column), name_headings) && roster.name.size() < 2) {
      roster.name.push_back(column);
    }
  }
  roster.group = find_heading(header, group_headings);
  roster.time = find_heading(header, time_headings);
  roster.grade = column_titled(header, options);
  // A column of other work's points must not be written over.
  const Column grade = find_heading(header, grade_headings);
  if (!roster.grade && std::ranges::all_of(roster.students, [&](std::size_t row) {
        return roster.table.rows[row].at(grade).empty();
      })) {
    roster.grade = grade;
  }
}

}  // namespace

void recognise_list(Roster& roster, const RosterOptions& options) {
  const std::vector<Row>& rows = roster.table.rows;
  const std::size_t least = std::min<std::size_t>(usual_width(rows), 2);
  const auto is_comment = [](const Row& row) {
    return row.at(0).starts_with('#') && row.at(0).size() > 1;
  };
  std::size_t top = rows.size();
  for (std::size_t row = 0; row < std::min(rows.size(), header_search_rows) && !roster.header;
       ++row) {
    if (rows[row].filled() < least || rows[row].filled() == 0) {
      continue;
    }
    top = is_comment(rows[row]) ? top : std::min(top, row);
    if (has_known_heading(rows, row)) {
      // Further down, a lone known word is more likely a student's role or login.
      const bool is_plausible = row <= top || rows[row].filled() > rows[top].filled() ||
                                least == 1 || stands_out(rows, row);
      roster.header = is_plausible ? std::optional(row) : std::nullopt;
    }
  }
  if (!roster.header && top < rows.size() && stands_out(rows, top)) {
    roster.header = top;
  }
  for (std::size_t row = roster.header ? *roster.header + 1 : top; row < rows.size(); ++row) {
    if (!key_of(join(rows[row].cells, " ")).empty() && !is_comment(rows[row]) &&
        !is_one_of(rows[row].at(0), summary_labels) &&
        (!roster.header || rows[row].cells != rows[*roster.header].cells)) {
      roster.students.push_back(row);
    }
  }
  roster.decimal_comma = roster.table.separator == ';';
  if (roster.header) {
    find_list_columns(roster, options);
  }
}

}  // namespace judge::gradebook
