#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "batch/pages/student_page.hpp"
#include "batch/publish.hpp"
#include "report/html/board.hpp"
#include "report/html/submission_view.hpp"

namespace judge::batch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A failed submission with `text` in every place that a student or teacher controls.
SubmissionResult result_holding(const std::string& text) {
  const Excerpt excerpt{.text = text, .mark = Position{0, 1}};
  const Evidence evidence{text, {{Message::text(text), {text}}}, {excerpt}, 1, excerpt, text};
  const CaseResult test{.name = text,
                        .verdict = Verdict::wrong_answer,
                        .message = Message::text(text),
                        .evidence = std::make_shared<Evidence>(evidence)};
  return {
      .notes = {Message::text(text)},
      .tasks = {{.id = text,
                 .file = text,
                 .cases = {test},
                 .counterexample = Counterexample{.result = test}},
                {.id = text, .failure = Failure{.message = Message::text(text), .detail = text}}}};
}

RC_GTEST_PROP(Html, EscapedTextHoldsNoMarkup, (const std::string& bytes)) {
  const std::string html = report::escape_html(bytes);
  RC_ASSERT(is_utf8(html));
  RC_ASSERT(html.find_first_of(std::string("<>\"'\x1B\0", 6)) == std::string::npos);
}

RC_GTEST_PROP(Html, NoTextOfAResultBecomesMarkup,
              (const std::string& before, const std::string& after)) {
  const std::string text = before + "<xmp>{}" + after;
  const report::Html html = report::submission_view(
      result_holding(text), {.listed = {{text, text}}}, report::Reader::student);
  RC_ASSERT(!contains(html.view(), "<xmp"));
  RC_ASSERT(is_utf8(html.view()));
}

TEST(Board, IsToldFromProse) {
  EXPECT_FALSE(report::board_shape({".#.\no..\n"})->of_words);
  EXPECT_TRUE(report::board_shape({"0 0 4\n1 0 12\n"})->of_words);
  EXPECT_EQ(report::board_shape({"2 4\n.#..\n....\n1\n3\n"})->lead_rows, 1U);
  EXPECT_EQ(report::board_shape({"2 4\n.#..\n....\n1\n3\n"})->tail_rows, 2U);
  for (const char* text : {"", "..#\n", "10\n20\n", "yes\nnot\n", "hello world\nhello there\n"}) {
    EXPECT_FALSE(report::board_shape({text})) << text;
  }
}

TEST(Board, MarksEveryDifferingCell) {
  const Excerpt expected{"..\n..\n"};
  report::Html html;
  add_board(html, {.text = ".o\n#.\n", .mark = Position{0, 1}}, {}, &expected);
  EXPECT_THAT(html.view(),
              HasSubstr("<td class=first><mark>o</mark><tr><td><mark>#</mark><td class=e>."));
}

// The last row of `text`, drawn against a board of two equal rows.
std::string last_row_of(const std::string& text, const std::string& row, Position mark) {
  const Excerpt expected{.text = row + "\n" + row + "\n", .mark = mark};
  report::Html html;
  add_board(html, {.text = text, .mark = mark},
            report::board_shape(expected).value_or(report::BoardShape()), &expected);
  return replace_all(html.view().substr(html.view().rfind("<tr>")),
                     " title=\"a cell is missing here\"", "");
}

TEST(Board, AShortRowMarksTheMissingCellAndNoOther) {
  EXPECT_EQ(last_row_of("1 2 3\n1 2\n", "1 2 3", {1, 3}),
            "<tr><td>1<td>2<td class=\"gap first\"></table>");
  EXPECT_EQ(last_row_of("1 2 3\n1 3\n", "1 2 3", {1, 2}),
            "<tr><td>1<td class=\"gap first\"><td>3</table>");
  EXPECT_EQ(last_row_of("#o*#\n#o\n", "#o*#", {1, 2}),
            "<tr><td>#<td>o<td class=\"gap first\"><td class=\"gap\"></table>");
}

TEST(Board, ALongRowMarksTheSurplusCell) {
  EXPECT_EQ(last_row_of("1 2 3\n1 2 3 4\n", "1 2 3", {1, 5}),
            "<tr><td>1<td>2<td>3<td class=first><mark>4</mark></table>");
}

TEST(PageNames, AreSafeAndDistinct) {
  gradebook::Register book;
  for (const char* id : {"ada", "Ada", "../x", "a<b", "a>b", "Žofie"}) {
    book.students.push_back({id});
  }
  EXPECT_THAT(page_names(book), ElementsAre("ada.html", "Ada~2.html", "_.._x.html", "a_b.html",
                                            "a_b~2.html", "Žofie.html"));
}

class OutputFolderTest : public testing::Test {
 protected:
  std::vector<std::string> run(const std::map<std::string, std::string>& files) const {
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const auto& [name, content] : files) {
      names.push_back(name);
    }
    OutputFolder folder(root(), names);
    for (const auto& [name, content] : files) {
      folder.put(name, content);
    }
    return folder.commit();
  }
  const Path& root() const { return folder_.path(); }

 private:
  TempDir folder_;
};

TEST_F(OutputFolderTest, NothingShowsBeforeTheCommitAndASecondJudgeIsRefused) {
  OutputFolder folder(root(), {"a"});
  folder.put("a", "1");
  EXPECT_FALSE(exists(root() / "a"));
  EXPECT_THROW(run({}), InputError);
  folder.commit();
  EXPECT_EQ(read_file(root() / "a"), "1");
}

TEST_F(OutputFolderTest, OnlyItsOwnUneditedFilesAreReplacedOrRemoved) {
  run({{"a.csv", "1"}, {"f/gone", "1"}, {"f/edited", "1"}});
  write_file(root() / "a.csv", "mine");
  write_file(root() / "f/edited", "mine");
  write_file(root() / "f/foreign", "mine");
  EXPECT_THROW(run({{"f/foreign", "2"}}), InputError);
  EXPECT_THAT(run({{"a.csv", "2"}}), ElementsAre(HasSubstr("a.edited-1.csv")));
  EXPECT_EQ(read_file(root() / "a.csv"), "2");
  EXPECT_FALSE(exists(root() / "f/gone"));
  for (const char* name : {"a.edited-1.csv", "f/edited", "f/foreign"}) {
    EXPECT_EQ(read_file(root() / name), "mine");
  }
}

TEST_F(OutputFolderTest, AnUnchangedFileIsNotRewrittenAndALostOneIs) {
  run({{"a", "1"}, {"b", "1"}});
  create_hard_link(root() / "a", root() / "same");
  remove(root() / "b");
  EXPECT_THAT(run({{"a", "1"}, {"b", "1"}}), IsEmpty());
  EXPECT_TRUE(equivalent(root() / "a", root() / "same"));
  EXPECT_EQ(read_file(root() / "b"), "1");
}

TEST(Record, AHiddenCaseAndItsLineStayOutOfTheFeedback) {
  SubmissionResult result = result_holding("SECRET");
  result.notes.clear();
  result.tasks = {{.file = "a.py", .cases = result.tasks[0].cases}};
  CaseResult& test = result.tasks[0].cases[0];
  test.name = "h";
  test.hidden = true;
  test.place = {"a.py", 1};
  Spool spool;
  const Files files{{"a.py", "x"}};
  const Assignment assignment{.tasks = {{.id = "maze"}}};
  const gradebook::Register book = gradebook::make_register({{"a", "a"}}, {.tasks = {{"maze"}}});
  const Standings standings(assignment, book, {make_record(result, {files}, spool)}, {}, spool);
  const report::StoredResult stored = standings.stored_result(0);
  EXPECT_THAT(review_page(standings, 0, stored, page_names(book)).view(),
              testing::AllOf(HasSubstr("SECRET"), HasSubstr("class=blamed")));
  EXPECT_THAT(feedback_page(standings, 0, stored).view(),
              Not(testing::AnyOf(HasSubstr("SECRET"), HasSubstr("class=blamed"))));
}

TEST(Attention, ListsFullMarksWithACounterexampleAndAJudgeErrorInOneCase) {
  Spool spool;
  const TaskResult refuted{.verdict = Verdict::accepted, .counterexample = Counterexample()};
  const TaskResult broken{
      .verdict = Verdict::wrong_answer,
      .cases = {{.verdict = Verdict::judge_error, .message = Message::text("disk full")}}};
  const Assignment assignment{.tasks = {{.id = "maze", .cases = {Case()}}}};
  const gradebook::Register book =
      gradebook::make_register({{"a", "a"}, {"b", "b"}}, {.tasks = {{"maze"}}});
  const Standings standings(
      assignment, book,
      {make_record({.tasks = {refuted}}, {}, spool), make_record({.tasks = {broken}}, {}, spool)},
      {}, spool);
  const std::vector<Concern> concerns = gather_concerns(standings, {});
  ASSERT_EQ(concerns.size(), 2U);
  EXPECT_THAT(concerns[0].text, HasSubstr("disk full"));
  EXPECT_FALSE(standings.grades()[1].points);
  EXPECT_THAT(concerns[1].text, HasSubstr("Full marks on maze"));
}

TEST(Attention, OnlySettingTheFailedTaskOrTheTotalReplacesAJudgeError) {
  Spool spool;
  const Assignment assignment{.tasks = {{.id = "maze"}, {.id = "draw"}}};
  const Record record =
      make_record({.tasks = {{.verdict = Verdict::judge_error},
                             {.verdict = Verdict::accepted, .score = Points::of(4)}}},
                  {}, spool);
  const auto grade_with = [&](gradebook::Adjustment adjustment) {
    adjustment.student = "a";
    const gradebook::Register book = gradebook::make_register(
        {{"a", "a"}},
        {.tasks = {{"maze", Points::of(5)}, {"draw", Points::of(5)}}, .adjustments = {adjustment}});
    const Standings standings(assignment, book, {record}, {}, spool);
    const std::optional<Points> grade = standings.grades()[0].points;
    EXPECT_EQ(gather_concerns(standings, {}).empty(), grade.has_value());
    return grade;
  };
  EXPECT_EQ(grade_with({.task = 0, .set = Points::of(1)}), Points::of(5));
  EXPECT_EQ(grade_with({.set = Points::of(7)}), Points::of(7));
  EXPECT_FALSE(grade_with({.task = 0, .add = Points::of(1)}));
  EXPECT_FALSE(grade_with({.task = 1, .set = Points::of(1)}));
  EXPECT_FALSE(grade_with({.comment = "seen"}));
}

TEST(Attention, SettingTheScoreInDoubtSettlesTheHandInButNoObstacleToTheUpload) {
  Spool spool;
  const Assignment assignment{.tasks = {{.id = "maze"}, {.id = "draw"}}};
  const Record record =
      make_record({{.tasks = {{.verdict = Verdict::missing}, {.verdict = Verdict::wrong_answer}}},
                   {},
                   {Message::of("note_file_in_other_attempt", {{"files", "x"}})}},
                  spool);
  const auto open_after_setting = [&](std::optional<std::size_t> task) {
    gradebook::Register book = gradebook::make_register(
        {{"a", "a"}}, {.tasks = {{"maze", Points::of(5)}, {"draw", Points::of(5)}},
                       .adjustments = {{"a", task, Points::of(1)}}});
    book.students[0].obstacles = {"Locked."};
    return concerns_about(Standings(assignment, book, {record}, {}, spool), 0);
  };
  EXPECT_THAT(open_after_setting(1), ElementsAre(testing::_, "Locked."));
  EXPECT_THAT(open_after_setting(0), ElementsAre("Locked."));
  EXPECT_THAT(open_after_setting(std::nullopt), ElementsAre("Locked."));
}

}  // namespace
}  // namespace judge::batch
