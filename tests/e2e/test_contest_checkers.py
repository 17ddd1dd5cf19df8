"""Checkers of the testlib, CMS and Kattis protocols in task.yaml, and a task's own files."""

import json

import pytest

from harness import verdicts
from packages import DOUBLE, cases_of, check

# It ends as the submission's output tells it to: exit code|standard output|standard error.
PUPPET = """
    import sys
    code, out, err = open(sys.argv[{}]).read().strip().split("|")
    assert open(sys.argv[{}]).read() == "answer"
    print(out)
    print(err, file=sys.stderr)
    sys.exit(int(code))
"""


@pytest.mark.parametrize("protocol, order, rows", [
    ("testlib", (2, 3), [
        ("0||ok fine", "accepted", 1), ("1||wrong answer 3 is odd", "wrong_answer", 0),
        ("2||wrong output format", "wrong_answer", 0), ("5||wrong answer 5", "wrong_answer", 0),
        ("3||FAIL bad answer", "judge_error", 0), ("7||points 0.5 half", "wrong_answer", 0.5),
        ("0||partially correct (0) no", "wrong_answer", 0),
        ("1||partially correct (1) little", "wrong_answer", 0.01),
        ("7||points 8", "judge_error", 0), ("traceback", "judge_error", 0)]),
    ("cms", (3, 2), [
        ("0|1.0|translate:success", "accepted", 1), ("0|0.0|3 is odd", "wrong_answer", 0),
        ("0|0.25|translate:partial", "wrong_answer", 0.25), ("0|nan|", "judge_error", 0),
        ("0||", "judge_error", 0), ("1|1.0|", "judge_error", 0)]),
])
def test_verdicts_of_a_protocol(judge, protocol, order, rows):
    judge.write("t/check.py", PUPPET.format(*order))
    judge.write("t/task.yaml", json.dumps({
        "checker": {"file": "check.py", "protocol": protocol},
        "cases": [{"stdin": row[0], "stdout": "answer"} for row in rows]}))
    cases = cases_of(check(judge, "print(input())", problem="t"))
    assert [(case["verdict"], case["score"]) for case in cases] == [row[1:] for row in rows]
    assert "3 is odd" in cases[1]["message"]


def test_kattis_checker_with_arguments(judge):
    judge.write("t/check.py", "import sys\nsys.exit(42 if input() in sys.argv[4:] else 43)\n")
    judge.write("t/task.yaml", """
        checker: {file: check.py, protocol: kattis, args: [2, 6]}
        cases: [{stdin: "1"}, {stdin: "2"}]
    """)
    assert verdicts(check(judge, DOUBLE, problem="t")) == ["accepted", "wrong_answer"]


def test_testlib_header_is_found_beside_the_checker(judge):
    judge.write("t/checker.c", '#include "testlib.h"\nint main() { return VERDICT; }\n')
    judge.write("t/task.yaml", "cases: [{stdin: '1'}]\n")
    errors = judge.run("show", "t", status=2).stderr
    assert "needs testlib.h" in errors and "has no protocol" in errors
    judge.write("t/testlib.h", "#define VERDICT 1\n")
    judge.write("t/task.yaml", "checker: {protocol: testlib}\ncases: [{stdin: '1'}]\n")
    assert verdicts(check(judge, DOUBLE, problem="t")) == ["wrong_answer"]


def write_build(judge, build):
    judge.write("t/task.yaml", f"build: {build}\ncases: [{{stdin: '4', stdout: '8'}}]\n")


def test_the_teachers_main_and_header_win(judge):
    write_build(judge, "[{language: c, main: grader.c, files: twice.h},"
                       " {language: python, main: grader.py}]")
    judge.write("t/twice.h", "int twice(int);\n#define FACTOR 2\n")
    judge.write("t/grader.c", """
        #include <stdio.h>
        #include "twice.h"
        int main() { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }
    """)
    judge.write("t/grader.py", "import solution\nprint(solution.twice(int(input())))\n")
    judge.write("work/inc/twice.h", "#define FACTOR 3\n")
    judge.write("work/grader.c", '#include <stdio.h>\nint main() { puts("0"); }\n')
    judge.write("work/mine.c", '#include "inc/twice.h"\nint twice(int n) { return FACTOR*n; }\n')
    report = judge.check("t", "work")
    assert report["verdict"] == "accepted"
    assert sum("replaced by the task's own" in note for note in report["notes"]) == 2
    assert check(judge, "def twice(n): return 2 * n", problem="t", name="x.py")["score"] == 1
    assert check(judge, "def twice(n): return 3 * n", problem="t", name="x.py")["score"] == 0


@pytest.mark.parametrize("language, name, source", [
    ("c", "t.c", '#include <stdio.h>\nint main() { printf("%d", EIGHT); }\n'),
    ("cpp", "t.cpp", '#include <cstdio>\nint main() { std::printf("%d", EIGHT); }\n'),
    ("haskell", "t.hs", "main = print EIGHT\n"),
])
def test_flags_reach_the_compiler(judge, language, name, source):
    flags = "-XCPP -DEIGHT=8" if language == "haskell" else "-DEIGHT=8"
    write_build(judge, f"{{language: {language}, flags: {flags}}}")
    assert check(judge, source, problem="t", name=name)["verdict"] == "accepted"


def test_flags_can_make_warnings_errors(judge):
    source = '#include <stdio.h>\nint main() { int unused; puts("8"); }\n'
    write_build(judge, "{language: c, flags: -Wall}")
    assert check(judge, source, problem="t", name="t.c")["verdict"] == "accepted"
    write_build(judge, "{language: c, flags: [-Wall, -Werror]}")
    assert check(judge, source, problem="t", name="t.c")["verdict"] == "compile_error"
