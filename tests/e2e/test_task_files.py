"""Tasks and test data as people save them, and prompts."""

import pytest

from harness import verdicts

TASK = """\
title: Délka
cases:
  - stdin: |
      žluťoučký kůň
    stdout: |
      13
  - {stdin: {file: 1.in}, stdout: {file: 1.out}}
"""


@pytest.mark.parametrize("encoding, line_end", [
    ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1250", "\r\n"), ("iso8859-2", "\r"),
])
def test_saved_any_way_grades_the_same(judge, encoding, line_end):
    for name, text in {"task.yaml": TASK, "1.in": "šťáva\n", "1.out": "5"}.items():
        judge.write(f"length/{name}", text.replace("\n", line_end).encode(encoding))
    judge.write("main.py", "import sys\nprint(len(sys.stdin.buffer.read().decode()) - 1)\n")
    assert verdicts(judge.check("length", "main.py")) == ["accepted", "accepted"]


def test_mistakes_come_at_once_with_places(judge):
    judge.write("bad/task.yaml", "titel: a\ncases:\n  - stdout: #.#\n")
    errors = judge.run("show", "bad", status=2).stderr
    assert "bad/task.yaml:1:1" in errors and "Did you mean 'title'?" in errors
    assert "bad/task.yaml:3:5" in errors


def test_own_folder_named_like_a_bundled_task(judge):
    judge.write("kamenje/main.py", "print()\n")
    bundled = judge.run("show", "kamenje", status=0).stdout
    assert judge.run("show", "kamenje/", status=0).stdout == bundled
    judge.write("kamenje/task.yaml", "title: Mine\ncases: [{stdout: a}]\n")
    assert "./kamenje" in judge.run("show", "kamenje", status=2).stderr
    assert "Mine" in judge.run("show", "./kamenje", status=0).stdout


def double(judge, option, source, name="main.py"):
    judge.write("double/task.yaml", option + '\ncases: [{stdin: "4\\n", stdout: "8\\n"}]\n')
    judge.write(name, source)
    return judge.check("double", name)["tasks"][0]["cases"][0]


def test_prompts_get_a_hint_or_are_allowed(judge):
    source = 'print(int(input("Give 1 number: ")) * 2)\n'
    assert "only prompts" in double(judge, "", source)["message"]
    assert double(judge, "allow_prompts: true", source)["verdict"] == "accepted"


@pytest.mark.parametrize("source", ['print(input("Not 8: "))\n', 'input("8")\n', 'print("7? 8")\n'])
def test_allowed_prompts_hide_no_wrong_answer(judge, source):
    assert double(judge, "allow_prompts: true", source)["verdict"] == "wrong_answer"


def test_allowed_prompts_leave_no_frame_in_a_traceback(judge):
    assert "EOFError" in double(judge, "allow_prompts: true", "input()\ninput('a')\n")["message"]
    report = judge.run("check", "double", "main.py", status=1).stdout
    assert report.count('File "') == 1


def test_listed_prompts_suit_any_language(judge):
    source = '#include <stdio.h>\nint main() { printf("Number: "); puts("8"); }\n'
    assert double(judge, 'allow_prompts: ["Number: "]', source, "main.c")["verdict"] == "accepted"
