"""Every bundled solution, right or wrong, gets the same verdicts with and without --plain."""

import json

import pytest

from harness import ROOT

TASKS = sorted(path.name for path in (ROOT / "reference").iterdir() if path.is_dir())


def verdicts_by_student(judge, task, out, *options):
    judge.run("grade", task, "class", "--out", out, "--no-cache", *options, status=0)
    students = json.loads((judge.folder / out / "results.json").read_text())["students"]
    return {student["id"]: [case["verdict"] for case in student["tasks"][0]["cases"]]
            for student in students}


@pytest.mark.parametrize("task", TASKS)
def test_both_paths_agree(judge, task):
    folder = ROOT / "reference" / task
    right = [path for path in folder.iterdir() if path.is_file()]
    wrong = list((folder / "wrong").iterdir())
    for kind, paths in (("right", right), ("wrong", wrong)):
        for number, path in enumerate(paths):
            judge.write(f"class/{kind}{number}/{path.name}", path.read_bytes())
    fast = verdicts_by_student(judge, task, "fast")
    assert fast == verdicts_by_student(judge, task, "plain", "--plain")
    passing = {student for student, verdicts in fast.items() if set(verdicts) == {"accepted"}}
    assert passing == {f"right{number}" for number in range(len(right))}
    assert len(fast) == len(right) + len(wrong)
