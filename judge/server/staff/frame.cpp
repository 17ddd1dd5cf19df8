#include "server/staff/frame.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "server/statement/statement.hpp"

namespace judge::server {
namespace {

struct Tab {
  std::string_view path;
  std::string_view label;
  bool is_for_teachers = false;
};

constexpr auto assignment_tabs = std::to_array<Tab>({{"/overview", "Overview"},
                                                     {"/similarity.html", "Similarity"},
                                                     {"/marking", "Marking"},
                                                     {"/rubric", "Rubric"},
                                                     {"/mistakes", "Mistakes"},
                                                     {"/reviews", "Reviews"},
                                                     {"/regrade", "Regrade", true},
                                                     {"/load", "Load", true},
                                                     {"/exports", "Exports"},
                                                     {"/log", "Log", true},
                                                     {"", "Statement"}});

constexpr auto course_tabs = std::to_array<Tab>({{"/", "Assignments"},
                                                 {"/people", "People"},
                                                 {"/gradebook", "Gradebook", true},
                                                 {"/log", "Log", true}});

void add_tabs(report::Html& html, const Call& call, std::span<const Tab> tabs,
              const std::string& root, std::string_view current) {
  html.add("<div class=tabs role=navigation>");
  for (const Tab& tab : tabs) {
    if (!tab.is_for_teachers || call.user->role == service::Role::teacher) {
      html.add("<a href=\"{}{}\"{}>{}</a>", root, tab.path,
               tab.path == current ? " aria-current=page" : "", tab.label);
    }
  }
  html.add("</div>\n");
}

}  // namespace

Page staff_frame(Call& call, const std::string& title, std::string_view tab,
                 const report::Html& figures) {
  const std::string assignment = title_of(*call.assignment, call.locale);
  Page page{.title = title + " – " + assignment, .styles = {"staff.css"}};
  page.body.add(
      "<header class=top><div><p><a href=\"/\">← All assignments</a></p><h1>{}</h1></div>",
      assignment);
  page.body.add_trusted(figures.view());
  page.body.add("</header>\n");
  add_tabs(page.body, call, assignment_tabs, path_of(*call.assignment), tab);
  return page;
}

Page course_frame(Call& call, const std::string& title, std::string_view tab) {
  Page page{.title = title, .styles = {"staff.css"}};
  page.body.add("<header class=top><h1>{}</h1></header>\n", title);
  add_tabs(page.body, call, course_tabs, "", tab);
  return page;
}

void add_stranded_hand_ins(report::Html& html, Call& call) {
  for (Rows rows = call.db().query(
           "SELECT assignment, count(*) FROM submissions WHERE NOT is_check GROUP BY assignment");
       rows.next();) {
    if (call.course->assignment(rows.text(0)) == nullptr) {
      html.add(
          "<p class=\"card part stranded\">No assignment has the id of {}, which no grade "
          "includes. "
          "If you renamed a problem, give its assignment <code>id: {}</code> in course.yaml.</p>\n",
          count_of(rows.integer(1), "stored hand-in"), rows.text(0));
    }
  }
}

void keep_live(Page& page, const std::string& revision, int seconds) {
  page.scripts.emplace_back("live.js");
  page.body.add(
      "<p id=news class=\"notice part\" role=status hidden data-revision=\"{}\" "
      "data-seconds={}>This page has changed. <a href=\"\">Reload</a></p>\n",
      revision, seconds);
}

Response revision_response(const std::string& revision) {
  return json_response({{"revision", revision}});
}

Refusal refusal_for_staff(int status, std::string words) {
  return {status, Message::text(std::move(words))};
}

bool sees_whole_class(const Call& call) {
  return call.user->role == service::Role::teacher || call.user->sections.empty();
}

std::string name_with_id(const Call& call, const std::string& id) {
  const service::Person* person = call.course->people.find(id);
  return person == nullptr || person->name == id ? id : person->name + " (" + id + ")";
}

}  // namespace judge::server
