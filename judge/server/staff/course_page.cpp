#include "server/staff/course_page.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "server/staff/frame.hpp"
#include "server/statement/statement.hpp"
#include "server/store/decisions.hpp"
#include "server/store/regrades.hpp"
#include "server/store/work.hpp"
#include "server/student/home_page.hpp"
#include "service/course/loaded_class.hpp"
#include "service/course/staff_words.hpp"

namespace judge::server {
namespace {

bool may_see_author(const Call& call, const std::string& id) {
  const service::Person* author = call.course->people.find(id);
  return author != nullptr && may_see_work_of(*call.user, *author);
}

void add_judge_errors(report::Html& html, Call& call) {
  constexpr int most_listed = 20;
  report::Html items;
  int count = 0;
  for (Rows rows = call.db().query(
           "SELECT id, assignment, user FROM results INDEXED BY failed_results CROSS JOIN "
           "submissions ON id = submission "
           "WHERE has_failed AND is_shown AND NOT is_check ORDER BY submission DESC");
       rows.next();) {
    if (call.course->assignment(rows.text(1)) != nullptr && may_see_author(call, rows.text(2)) &&
        ++count <= most_listed) {
      items.add("<li><a href=\"/submissions/{0}\">Hand-in {0}</a> of <bdi>{1}</bdi> to {2}\n",
                rows.integer(0), name_with_id(call, rows.text(2)), rows.text(1));
    }
  }
  if (count > 0) {
    html.add(
        "<section class=\"card grave\" id=judge-errors><h2>The judge failed on {}</h2><p>They have "
        "no grade and used no attempt. Each says why, and is graded again by itself once the cause "
        "is gone.</p><ul>",
        count_of(count, "hand-in"));
    html.add_trusted(items.view());
    html.add("</ul></section>\n");
  }
}

std::size_t count_handed_in(Call& call, const service::CourseAssignment& assignment,
                            const std::vector<const service::Person*>& students) {
  std::set<std::string> authors;
  for (Rows rows = call.db().query(
           "SELECT DISTINCT user FROM submissions WHERE assignment = ? AND is_check = 0",
           assignment.id);
       rows.next();) {
    authors.insert(rows.text(0));
  }
  return static_cast<std::size_t>(
      std::ranges::count_if(students, [&](const service::Person* student) {
        const auto* loaded = assignment.loaded ? assignment.loaded->student(student->id) : nullptr;
        return authors.contains(student->id) || (loaded != nullptr && loaded->hand_in);
      }));
}

void add_assignment_state(report::Html& html, Call& call,
                          const service::CourseAssignment& assignment) {
  Connection& db = call.db();
  if (assignment.opens > call.request.arrived) {
    html.add("<span class=tag>opens {}</span> ", call.clock(*assignment.opens));
  }
  if (call.user->role == service::Role::teacher &&
      (regrade_of(db, assignment.id) || outdated_count(db, assignment) > 0)) {
    html.add(
        "<a class=\"tag part\" href=\"{}/regrade\">{}</a> ", path_of(assignment),
        regrade_of(db, assignment.id) ? "a regrade is not published" : "the problem has changed");
  }
  int reviews = 0;
  for (Rows rows = db.query("SELECT user FROM reviews WHERE assignment = ? AND answered IS NULL",
                            assignment.id);
       rows.next();) {
    reviews += may_see_author(call, rows.text(0)) ? 1 : 0;
  }
  if (reviews > 0) {
    html.add("<a class=\"tag part\" href=\"{}/reviews\">{} to answer</a> ", path_of(assignment),
             count_of(reviews, "review"));
  }
  if (is_released(db, assignment.id)) {
    html.add("<span class=\"tag good\">released</span>");
  }
}

}  // namespace

Response front_page(Call& call) {
  if (!call.user->is_staff()) {
    return home_page(call);
  }
  Page page = course_frame(call, "Assignments", "/");
  report::Html& html = page.body;
  add_judge_errors(html, call);
  if (call.user->role == service::Role::teacher) {
    add_stranded_hand_ins(html, call);
  }
  html.add(
      "<section class=card><table class=\"rows stacked\" "
      "id=assignments><thead><tr><th>Assignment<th>Deadline<th>Handed in<th "
      "class=right>State<tbody>\n");
  for (const service::CourseAssignment& assignment : call.course->assignments) {
    const auto students = students_seen_by(*call.course, assignment, *call.user);
    const std::optional<Time> deadline = service::Terms(assignment, "", {}).deadline();
    html.add(
        "<tr><th scope=row><a href=\"{}/overview\">{}</a><td data-label=Deadline>{}<td "
        "data-label=\"Handed in\">{} of {}<td class=right>",
        path_of(assignment), title_of(assignment, call.locale),
        deadline ? service::describe_deadline(*deadline, assignment) : "none",
        count_handed_in(call, assignment, students), students.size());
    add_assignment_state(html, call, assignment);
    html.add("\n");
  }
  html.add(
      "</table><p class=note>{} in the queue. Times are those of {}. The course is read from its "
      "files, so edit those to change it.</p></section>\n",
      count_of(call.site.queue.size(), "submission"), call.course->timezone);
  return page_response(call, page);
}

}  // namespace judge::server
