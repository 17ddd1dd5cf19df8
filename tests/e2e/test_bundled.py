"""The bundled tasks and assignments. `judge verify --all` grades their references."""

import re

import pytest
import yaml

from harness import ROOT

TASKS = """kamenje ships puzzle answers positions decode to-text chess ticktack maze minesweeper
    draw print-matrix trace multi-vec-mat load-matrix rle-picture negative-indices mat-mul
    determinant dama-tah dama-max""".split()
PROGRAMS_WITH_MANY_RULES = ("kamenje", "dama-tah", "dama-max")
ASSIGNMENTS = {
    "fp-homework": "puzzle answers positions decode to-text chess ticktack maze minesweeper draw",
    "matrix-lab": "print-matrix trace multi-vec-mat load-matrix negative-indices mat-mul "
                  "determinant",
    "draughts": "dama-tah dama-max",
}


def cases_of(task):
    files = (ROOT / "testdata" / task).glob("*.yaml")
    return [case for file in files for case in yaml.safe_load(file.read_text())]


def references(assignment, suffix):
    return [next((ROOT / "reference" / task).glob(f"*{suffix}"))
            for task in ASSIGNMENTS[assignment].split()]


def assert_full_marks(report, assignment):
    expected = [(task, "accepted") for task in ASSIGNMENTS[assignment].split()]
    assert [(task["id"], task["verdict"]) for task in report["tasks"]] == expected
    assert report["score"] == report["max_score"] > 0


def ruling(judge, task, case, output):
    judge.write("answer.py", f"print({output!r})")
    result, = judge.check(task, "answer.py", "--case", case)["tasks"][0]["cases"]
    return result["verdict"], result.get("message", "")


def test_list_shows_22_tasks_and_3_assignments(judge):
    listed = re.findall(r"(?m)^ +([a-z-]+)  ", judge.run("list", status=0).stdout)
    assert len(TASKS) == 22
    assert sorted(listed) == sorted([*TASKS, *ASSIGNMENTS])


@pytest.mark.parametrize("task", TASKS)
def test_task_has_enough_cases_and_wrong_solutions(task):
    least_cases, least_wrong = (30, 8) if task in PROGRAMS_WITH_MANY_RULES else (20, 3)
    cases = cases_of(task)
    assert len(cases) >= least_cases
    assert {case.get("hidden", False) for case in cases} == {True, False}
    assert len(list((ROOT / "reference" / task / "wrong").iterdir())) >= least_wrong


def test_dama_max_has_cases_with_ties():
    answers = [case["stdout"] for case in cases_of("dama-max")]
    assert sum(isinstance(answer, dict) and len(answer["any_of"]) > 1 for answer in answers) >= 8


@pytest.mark.parametrize("output", ["b2 d4 f6 h8", "h2 f4 d6 b8", "h2 f4 d6 b8 \r\n"])
def test_either_tied_move_is_accepted(judge, output):
    assert ruling(judge, "dama-max", "sample 3", output)[0] == "accepted"


@pytest.mark.parametrize("task, case, output, reason", [
    ("dama-max", "sample 3", "b6 d8", "captures 1 where 3 are possible"),
    ("dama-max", "sample 3", "b2 d4 f6 h8\nh2 f4 d6 b8", "2 moves were printed"),
    ("dama-max", "sample 3", "b2 d4 f6 h8 h2 f4 d6 b8", "step 4, h8 to h2, is illegal"),
    ("dama-max", "sample 3", "b2 d4 f6", "stops too early"),
    ("dama-max", "sample 3", "['b2', 'd4', 'f6', 'h8']", "unreadable"),
    ("dama-max", "sample 3", "b2  d4 f6 h8", "one space"),
    ("dama-max", "sample 3", "B2 D4 F6 H8", "lower case"),
    ("dama-max", "sample 3", "c3 a1", "no white piece on c3"),
    ("dama-max", "a king lands as far as it can", "a1 d4", "distance is 3 where 7 is possible"),
    ("dama-max", "captured pieces block the way", "c1 a3 c1", "captured on b2 stays in the way"),
    ("dama-tah", "sample 3", "a1 c3 a5", "stops too early"),
    ("dama-tah", "sample 3", "", "nothing was printed"),
    ("dama-tah", "sample 3", "c1 e3", "e3 is occupied"),
    ("dama-tah", "no jump backward", "c3 e5 g3", "step 2, e5 to g3, is illegal: a man jumps only"),
    ("dama-tah", "no jump over a white man", "c1 e3", "jumps the white piece on d2"),
])
def test_checker_says_why_a_move_is_wrong(judge, task, case, output, reason):
    verdict, message = ruling(judge, task, case, output)
    assert verdict == "wrong_answer"
    assert reason in message


def test_haskell_references_in_one_file_get_full_marks(judge):
    lines = [line for path in references("fp-homework", ".hs")
             for line in path.read_text().splitlines()]
    imports = [line for line in lines if line.startswith("import ")]
    rest = [line for line in lines if not line.startswith(("import ", "type Result"))]
    judge.write("homework.hs", "\n".join([*imports, "type Result = [String]", *rest]))
    assert_full_marks(judge.check("fp-homework", "homework.hs"), "fp-homework")


def test_lab_references_in_one_file_get_full_marks(judge):
    judge.write("matrix_lab.py", "\n".join(p.read_text() for p in references("matrix-lab", ".py")))
    assert_full_marks(judge.check("matrix-lab", "matrix_lab.py"), "matrix-lab")


def test_lab_forbids_numpy(judge):
    trace = (ROOT / "reference/trace/trace.py").read_text()
    judge.write("matrix_lab.py", f"{trace}\n\ndef determinant(m):\n    import numpy\n")
    report = judge.check("matrix-lab", "matrix_lab.py", "--task", "determinant")
    assert report["score"] == 0
    assert report["verdict"] == "compile_error"
    assert "numpy" in str(report)


def test_draughts_references_get_full_marks(judge):
    assert_full_marks(judge.check("draughts", *references("draughts", ".py")), "draughts")


def test_determinant_accepts_elimination_in_floating_point(judge):
    judge.write("determinant.py", """
        def determinant(m):
            result = 1.0
            for k in range(len(m)):
                pivot = next((i for i in range(k, len(m)) if m[i][k] != 0), k)
                m[k], m[pivot] = m[pivot], m[k]
                result *= m[k][k] if pivot == k else -m[k][k]
                for i in range(k + 1, len(m) if result else 0):
                    m[i] = [x - m[i][k] / m[k][k] * y for x, y in zip(m[i], m[k])]
            return result
        """)
    assert judge.check("determinant", "determinant.py")["verdict"] == "accepted"
