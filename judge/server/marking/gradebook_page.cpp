#include "server/marking/gradebook_page.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "server/marking/frame.hpp"
#include "server/store/decisions.hpp"
#include "server/store/work.hpp"
#include "service/course/course_semester.hpp"

namespace judge::server {
namespace {

service::SemesterTable course_table(Call& call) {
  try {
    return service::semester_of(*call.course, call.request.arrived,
                                [&](const service::CourseAssignment& assignment) {
                                  return service::AssignmentWork{
                                      work_seen_by(call.db(), *call.course, assignment, *call.user),
                                      is_released(call.db(), assignment.id)};
                                });
  } catch (const InputError& error) {
    throw refusal_for_staff(409, to_string(error.diagnostics()[0]));
  }
}

void add_semester_cell(report::Html& html, const service::SemesterSum::Cell& cell) {
  if (!cell.points) {
    html.add("<td><span class=tag title=\"{}\">open</span>", cell.why_open);
  } else if (cell.is_dropped) {
    html.add("<td><del title=dropped>{}</del>", *cell.points);
  } else if (cell.is_below_minimum) {
    html.add("<td><span class=\"tag bad\" title=\"below its minimum\">▼ {}</span>", *cell.points);
  } else {
    html.add("<td>{}", *cell.points);
  }
  if (cell.late_days > 0) {
    html.add(" <small title=\"late days\">+{} d</small>", cell.late_days);
  }
}

void add_semester_row(report::Html& html, const service::SemesterTable& table,
                      std::size_t student) {
  const service::SemesterSum& sum = table.sums[student];
  html.add("<tr><th scope=row><bdi>{}</bdi> <small>{}</small>",
           table.semester.students[student].name, table.semester.students[student].id);
  for (const service::SemesterSum::Cell& cell : sum.cells) {
    add_semester_cell(html, cell);
  }
  if (sum.total) {
    html.add("<td class=total><b>{}</b> <small>/ {}</small><td>{}", *sum.total, sum.maximum,
             sum.percent());
  } else {
    html.add("<td class=total><span class=tag>open</span> <small>{} so far</small><td>",
             sum.so_far);
  }
  if (table.gives_grades) {
    html.add("<td><b>{}</b>", sum.grade);
  }
  html.add("\n");
}

}  // namespace

Response gradebook_page(Call& call) {
  const service::SemesterTable table = course_table(call);
  Page page = course_frame(call, "Gradebook", "/gradebook");
  page.styles.emplace_back("marking.css");
  report::Html& html = page.body;
  add_stranded_hand_ins(html, call);
  for (const std::string& concern : table.semester.concerns) {
    html.add("<p class=\"card part\">{}</p>\n", concern);
  }
  html.add(
      "<section class=card><div class=actions><a class=button href=\"/gradebook.csv\">CSV</a><a "
      "class=button href=\"/gradebook.xlsx\">Workbook</a></div><p class=note>{}, {} of them with "
      "an open total. What is open is never "
      "summed as 0. A cell that is struck "
      "through is dropped, ▼ is below its minimum, and +2 d took two late days. Marks count here "
      "before they are released.</p>",
      count_of(table.sums.size(), "student"),
      std::ranges::count_if(table.sums,
                            [](const service::SemesterSum& sum) { return !sum.total; }));
  html.add(
      "<div class=scrolls tabindex=0><table class=\"rows dense\" "
      "id=gradebook><thead><tr><th>Student");
  for (std::size_t i = 0; i < table.weights.size(); ++i) {
    html.add("<th><a href=\"{}/overview\">{}</a><small>of {}</small>",
             path_of(call.course->assignments[i]), table.semester.assignments[i].id,
             table.weights[i]);
  }
  html.add(table.gives_grades ? report::Html::Literal("<th>Total<th>%<th>Grade<tbody>\n")
                              : "<th>Total<th>%<tbody>\n");
  for (std::size_t i = 0; i < table.sums.size(); ++i) {
    add_semester_row(html, table, i);
  }
  html.add("</table></div></section>\n");
  return page_response(call, page);
}

Response gradebook_csv(Call& call) {
  return download("gradebook.csv", "text/csv; charset=utf-8",
                  service::semester_csv(course_table(call), ','));
}

Response gradebook_xlsx(Call& call) {
  return download("gradebook.xlsx",
                  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                  service::semester_xlsx(course_table(call)));
}

}  // namespace judge::server
