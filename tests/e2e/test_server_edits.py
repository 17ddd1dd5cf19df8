"""The course's files change under stored results and marks, and every page still opens."""

import html
import re

import pytest

from marking import mark, regrade, release, totals
from serving import FAILS_HIDDEN, RIGHT, ROSTER, SUM_TASK, WRONG, Server, wait_until, write_course

TWICE_TASK = """
    function: {name: twice, params: {n: int}, returns: int}
    hand_in: twice.py
    cases: [{args: [1], returns: 2}, {args: [2], returns: 4}]
    """
SUM, TWICE = "{task: ../sum, weight: 4}", "{task: ../twice, weight: 2}"
STYLE = "{manual: style, weight: 5, rubric: {names: -1, length: -2}}"


def tasks(*entries):
    return {"hw/assignment.yaml": f"languages: [python]\ntasks: [{', '.join(entries)}]"}


EDITS = {
    "fewer cases": {"sum/task.yaml": 'hand_in: sum.py\ncases: [{stdout: "3"}]'},
    "more cases": {"twice/task.yaml": TWICE_TASK.replace("[{", "[{args: [9], returns: 18}, {")},
    "another kind": {"twice/task.yaml": "languages: [python]\nhand_in: twice.py\n"
                                        "cases: [{steps: [{eval: twice(1), returns: 2}]}]"},
    "fewer tasks": tasks(TWICE, STYLE),
    "another order": tasks(STYLE, TWICE, SUM),
    "no manual task": tasks(SUM, TWICE),
    "only manual tasks": tasks(STYLE, "{manual: sum, weight: 4}"),
    "a manual task gets cases": tasks(SUM, "{task: ../twice, id: style, weight: 5}"),
    "more manual tasks": tasks(SUM, TWICE, "{manual: essay, weight: 1}", STYLE),
    "another rubric": tasks(SUM, TWICE, "{manual: style, weight: 1, rubric: {other: 1}}"),
    "fewer students": {"students.csv": ROSTER.replace("ada,Ada Quillon,A\n", "")},
}


def open_all_pages(client):
    """Follows every link. Returns how many pages there were."""
    seen, left = {"/"}, ["/"]
    while left:
        path = left.pop()
        answer = client.request("GET", path)
        assert answer.status < 500, path
        for link in re.findall(r'(?:href|method=get action)="(/(?!assets|katex)[^"#]*)',
                               answer.body.decode(errors="replace")):
            if (link := html.unescape(link)) not in seen:
                seen.add(link)
                left.append(link)
    return len(seen)


@pytest.mark.parametrize("edit", EDITS)
def test_pages_open_and_undoing_the_edit_brings_the_grades_back(judge, edit):
    def put(files, title):
        for name, text in files.items():
            judge.write("course/" + name, text)
        course = judge.folder / "course/course.yaml"
        course.write_text(re.sub("title: .*", f"title: {title}", course.read_text()))
        wait_until(lambda: title in server["teacher"].get("/").text)

    write_course(judge, "problem: hw")
    original = {"sum/task.yaml": SUM_TASK, "twice/task.yaml": TWICE_TASK, "students.csv": ROSTER,
                **tasks(SUM, TWICE, STYLE)}
    for name, text in original.items():
        judge.write("course/" + name, text)
    with Server(judge) as server:
        teacher = server["teacher"]
        for student, source in [("ada", WRONG), ("bo", WRONG), ("cy", RIGHT), ("cy", FAILS_HIDDEN)]:
            files = {"sum.py": source, "twice.py": "def twice(n): return 2\n"}
            number = server[student].hand_in(files, "hw")["id"]
            mark(teacher, number, ["names"], lines=[("sum.py", 1, "Why?")])
            mark(teacher, number, points="+1", task="twice")
        release(server)
        grades = totals(server)
        assert list(grades.values()) == ["7", "7", "8"]

        put(EDITS[edit], "Edited")
        assert open_all_pages(teacher) > 30 and open_all_pages(server["cy"]) > 5
        regrade(server)
        open_all_pages(teacher)
        put(original, "Restored")
        assert totals(server) == grades
