"""JUnit, GitHub and Gradescope reports, from `check` and from `grade`."""

import json
import re
import xml.etree.ElementTree as ElementTree

import pytest

from classroom import PARTLY, RIGHT, TASK, grade, write_class

CRASHES = "numbers = input().split()\nprint(int(numbers[0]) // 0)\n"
# Every byte, characters that XML forbids, and what GitHub, Markdown and XML would act on.
UNRULY = r"""
import sys
words = '::error::a\n  ::add-mask::b\n\u3000::warning::c\nx ##[error]d\n``` ]]><&\ufffe\uffff\n'
for stream in sys.stdout, sys.stderr:
    stream.buffer.write(words.encode() + bytes(range(256)))
"""


@pytest.fixture(autouse=True)
def task(judge):
    judge.write("sum/task.yaml", TASK)
    for name in ("GITHUB_ACTIONS", "GITHUB_WORKSPACE", "GITHUB_STEP_SUMMARY"):
        judge.env.pop(name, None)


def commands_in(log):
    """The lines that GitHub's runner would act on."""
    return [line for line in re.split(r"[\r\n]", log)
            if line.lstrip().startswith("::") or "##[" in line]


def test_junit_has_a_test_for_each_case_and_redacts_hidden_ones(judge):
    judge.write("main.py", PARTLY)
    run = judge.run("check", "sum", "main.py", "--format", "junit", status=1)
    (suite,) = ElementTree.fromstring(run.stdout)
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    small, large = suite.iter("testcase")
    assert (small.get("name"), list(small)) == ("01 small", [])
    assert large.find("failure").get("type") == "wrong_answer"
    assert "70001" not in run.stdout and "160003" not in run.stdout


def test_one_run_writes_every_format_and_output_stays_text(judge):
    judge.write("main.py", UNRULY)
    formats = ("junit", "json", "gradescope")
    options = [word for name in formats for word in ("--format", name, "--output", name)]
    run = judge.run("check", "sum", "main.py", "--format", "github", *options, status=1,
                    env={"GITHUB_STEP_SUMMARY": "summary.md"})
    written = {name: (judge.folder / name).read_text() for name in formats}
    assert "::add-mask::b" in ElementTree.fromstring(written["junit"]).find(".//failure").text
    assert "x ##[error]d" in json.loads(written["gradescope"])["tests"][0]["output"]
    assert json.loads(written["json"])["verdict"] == "wrong_answer"
    assert not commands_in("".join(written.values()))
    assert [line.split("::")[1] for line in commands_in(run.stdout)] == [
        "error file=main.py,title=sum%3A small", "error file=main.py,title=sum%3A large (hidden)"]
    assert "##[" not in run.stdout
    summary = (judge.folder / "summary.md").read_text()
    assert "| sum | ✗ wrong answer | 0/10 | 0 of 2 |" in summary
    assert summary.count("````") == 2 and "add-mask" in summary.split("````")[1]


def test_the_text_report_is_harmless_inside_a_github_job(judge):
    judge.write("main.py", UNRULY)
    assert commands_in(judge.run("check", "sum", "main.py", status=1).stdout)
    run = judge.run("check", "sum", "main.py", "-v", status=1, env={"GITHUB_ACTIONS": "true"})
    assert "add-mask" in run.stdout and not commands_in(run.stdout + run.stderr)


@pytest.mark.parametrize("named", ["repo", "repo/a,b/main.py"])
def test_an_annotation_is_on_the_line_in_the_repository(judge, named):
    judge.write("repo/a,b/main.py", CRASHES)
    run = judge.run("check", "sum", named, "--format", "github", status=1,
                    env={"GITHUB_WORKSPACE": str(judge.folder / "repo")})
    first, hidden = commands_in(run.stdout)
    assert first.startswith("::error file=a%2Cb/main.py,line=2,") and "ZeroDivisionError" in first
    assert "line=" not in hidden


def test_the_step_summary_stays_within_its_limit(judge):
    judge.write("main.py", PARTLY)
    summary = judge.write("summary.md", b"x" * (2**20 - 100) + b"\n")
    judge.run("check", "sum", "main.py", "--format", "github", status=1,
              env={"GITHUB_STEP_SUMMARY": "summary.md"})
    assert summary.stat().st_size <= 2**20 and summary.read_text().endswith("(cut short)\n")


def test_gradescope_scores_are_weighted_and_hidden_cases_wait(judge):
    judge.write("hw/assignment.yaml", "tasks: [{task: ../sum, weight: 5}]")
    judge.write("main.py", PARTLY)
    run = judge.run("check", "hw", "main.py", "--format", "gradescope", status=1)
    results = json.loads(run.stdout)
    tests = results["tests"]
    assert (results["score"], results["output_format"]) == (2, "text")
    assert [(test["score"], test["max_score"], test["visibility"]) for test in tests] == [
        (2, 2, "visible"), (0, 3, "after_published")]
    assert "70001" not in run.stdout


def test_a_judge_error_is_no_zero_in_any_format(judge):
    judge.write("sum/checker.py", "def check(case, expected, actual):\n    raise KeyError\n")
    judge.write("main.py", RIGHT)
    judge.run("check", "sum", "main.py", "--format", "junit", "-o", "junit.xml",
              "--format", "gradescope", "-o", "results.json", status=3)
    assert '"score"' not in (judge.folder / "results.json").read_text()
    suite = ElementTree.parse(judge.folder / "junit.xml").find("testsuite")
    assert (suite.get("errors"), suite.get("failures")) == ("2", "0")


@pytest.mark.parametrize("options, complaint", [
    ("--format json --format junit", "--output for 0 reports"),
    ("--format json -o a --format junit -o ./a", "two reports would go to"),
    ("--format xml", "not one of")])
def test_reports_that_have_no_place_are_refused(judge, options, complaint):
    judge.write("main.py", RIGHT)
    assert complaint in judge.run("check", "sum", "main.py", *options.split(), status=2).stderr


def test_a_class_in_every_format(judge):
    path = write_class(judge, {"ada/main.py": RIGHT, "bo/src/main.py": CRASHES,
                               "cy ##[x]|<b>.py": UNRULY})
    judge.write("changes.csv", "student,add,comment\nbo,1.5,Nice try\n")
    results = grade(judge, path, "--adjustments", "changes.csv", "--format", "github",
                    "--format", "junit", "--output", "junit.xml", "--format", "json", "--output",
                    "copy.json", "--format", "gradescope", "--output", "scope",
                    env={"GITHUB_STEP_SUMMARY": "summary.md"})
    suites = ElementTree.parse(judge.folder / "junit.xml").getroot()
    assert [(suite.get("name"), suite.get("failures")) for suite in suites] == [
        ("01 ada.sum", "0"), ("02 bo.sum", "2"), ("03 cy ##[x]|<b>.sum", "2")]
    assert json.loads((judge.folder / "copy.json").read_text()) == results.json
    assert json.loads((judge.folder / "scope/bo.json").read_text())["score"] == 1.5
    crash, unruly = commands_in(results.run.stdout)
    assert crash.startswith("::warning file=class/bo/src/main.py,line=2,")
    assert unruly.startswith("::warning ") and "##[" not in unruly
    assert r"| cy \#\#\[x\]\|\<b\> | 0 |" in (judge.folder / "summary.md").read_text()
