"""Tasks that are marked by hand, without a server."""

import re
import zipfile

import pytest

from classroom import PARTLY, RIGHT, TASK, Results, files_below, write_class

ASSIGNMENT = """
    title: Homework
    tasks:
      - {manual: style, title: Style, weight: 5, rubric: {magic numbers: -1, no functions: -2}}
      - ../sum
    """
MARKUP = "<b>bold</b> & <script>alert(1)</script>"


@pytest.fixture
def homework(judge):
    judge.write("sum/task.yaml", TASK)
    judge.write("hw/assignment.yaml", ASSIGNMENT)
    write_class(judge, {"ada.py": RIGHT, "bo.py": PARTLY, "cy.py": RIGHT})
    return judge


def graded(judge, *args, out="out"):
    return Results(judge.folder / out, judge.run("grade", "hw", "class", "--out", out, *args,
                                                 status=0))


def test_a_student_sees_what_the_teacher_will_mark_and_not_the_rubric(homework):
    text = homework.run("check", "hw", "class/ada.py", status=0).stdout
    assert "10/15 points" in text and "marked by your teacher" in text
    report = homework.check("hw", "class/ada.py")
    assert (report["score"], report["max_score"]) == (10, 15)
    assert [(task["id"], task["score"], task["max_score"]) for task in report["tasks"]] == [
        ("sum", 10, 10), ("style", None, 5)]
    assert homework.check("hw", "class/ada.py", "--task", "sum")["max_score"] == 10
    homework.run("pack", "hw", "--for", "students", "--out", "pack.zip", status=0)
    with zipfile.ZipFile(homework.folder / "pack.zip") as pack:
        assert not any(b"magic" in pack.read(name) for name in pack.namelist())
    assert homework.check("pack.zip", "class/ada.py")["max_score"] == 4 + 5
    shown = homework.run("show", "hw", status=0).stdout
    assert "marked by your teacher" in shown and "magic" not in shown


def test_a_grade_is_empty_until_it_is_marked(homework):
    homework.write("roster.csv", "login,grade\nada,\nbo,\ncy,\ndi,\n")
    homework.write("out/adjustments.csv", f"""
        student,task,add,set,rubric,comment
        ada,style,,,Magic numbers; no functions,{MARKUP}
        bo,style,,4.5,,
        cy,style,1,,,
        """)
    results = graded(homework, "--roster", "roster.csv")
    assert [[row[key] for key in ("sum", "style", "total", "max", "status")]
            for row in results.rows] == [
        ["10", "2", "12", "15", "graded"], ["4", "4.5", "8.5", "15", "graded"],
        ["10", "", "", "15", "not marked yet"], ["0", "0", "0", "15", "nothing handed in"]]
    assert "No grade yet for 1 student" in results.run.stdout
    assert results.students["ada"]["marks"] == {"style": 2}
    assert (results.folder / "roster-filled.csv").read_text().split() == [
        "login,grade", "ada,12", "bo,8.5", "cy,", "di,0"]
    page = (results.folder / "feedback/ada.html").read_text()
    assert "no functions <b>-2</b>" in page and "&lt;b&gt;bold" in page and MARKUP not in page
    assert "No grade yet" in (results.folder / "feedback/cy.html").read_text()

    homework.write("hw/assignment.yaml", ASSIGNMENT.replace("-2", "-0.5"))
    assert "ada: 12 -> 13.5" in graded(homework, "--roster", "roster.csv").run.stdout


def test_likely_slips_in_marks_are_listed(homework):
    homework.write("out/adjustments.csv", """
        student,task,add,set
        ada,style,,5
        ada,sum,,100
        bo,style,,5
        bo,sum,9,
        cy,style,-1,
        """)
    students = graded(homework).students
    assert "sum is 100, above its weight of 10" in str(students["ada"]["attention"])
    assert not students["bo"]["attention"]
    assert "Adding to style does not mark it" in str(students["cy"]["attention"])


def test_a_case_that_a_whole_class_fails_is_listed(homework):
    for names, source, is_listed in [(["ada", "bo", "cy", "di"], PARTLY, False),
                                     (["ed"], PARTLY, True), (["flo"], RIGHT, False)]:
        for name in names:
            homework.write(f"class/{name}.py", source)
        assert ("Nobody passes" in graded(homework).run.stdout) == is_listed


def test_shards_merge_to_the_same_files(homework):
    homework.write("marks.csv", "student,task,rubric\nada,style,magic numbers\n")
    whole = graded(homework, "--adjustments", "marks.csv")
    for shard in ("1/2", "2/2"):
        homework.run("grade", "hw", "class", "--shard", shard, "--out", "parts", status=0)
    homework.run("merge", "parts", "--out", "merged", "--adjustments", "marks.csv", status=0)
    assert whole.totals == {"ada": "14", "bo": "", "cy": ""}
    assert files_below(homework.folder / "merged") == files_below(whole.folder)


def test_an_assignment_may_have_only_manual_tasks(homework):
    homework.write("hw/assignment.yaml",
                   "tasks: [{manual: essay, weight: 8, rubric: [{clear: 3}, {complete: 5}]}]")
    homework.write("out/adjustments.csv", "student,task,rubric\nbo,essay,clear\n")
    assert graded(homework).totals == {"ada": "", "bo": "3", "cy": ""}
    assert "print(3)" in re.sub("<.*?>", "", (homework.folder / "out/review/bo.html").read_text())
    assert homework.check("hw", "class/ada.py")["max_score"] == 8
    for command in (["show"], ["verify"], ["pack", "--for", "gradescope", "--out", "g.zip"]):
        assert homework.run(command[0], "hw", *command[1:]).returncode in (0, 1)
    assert "marked by hand" in homework.run("generate", "hw", status=2).stderr


@pytest.mark.parametrize("task, row, words", [
    ("{manual: style}", "", "'weight'"),
    ("{manual: Sum, weight: 1}", "", "two tasks with the id"),
    ("{manual: true, weight: 1}", "", "as in `manual: style`"),
    ("{manual: style, weight: 1, rubric: {a: lots}}", "", "number"),
    pytest.param(f"{{manual: style, weight: 2, rubric: { {f'i{i}': -1 for i in range(101)} }}}", "",
                 "at most 100 items", id="long rubric"),
    ("{manual: style, weight: 2, rubric: {naming: -1}}", "ada,style,namng", "'naming'?"),
    ("{manual: style, weight: 2, rubric: {naming: -1}}", "ada,,naming", "names no manual task"),
])
def test_mistakes_are_refused(homework, task, row, words):
    homework.write("hw/assignment.yaml", f"tasks: [../sum, {task}]")
    homework.write("out/adjustments.csv", f"student,task,rubric\n{row}\n")
    assert words in homework.run("grade", "hw", "class", "--out", "out", status=2).stderr
