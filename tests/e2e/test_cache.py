"""The cache holds what runs produced, so that only what changed is run again."""

import json

import pytest

CASES = "cases:\n  - {stdin: '1', stdout: '2'}\n  - {stdin: '2', stdout: '5'}\n"
DOUBLE = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }\n'


@pytest.fixture
def grade(judge):
    """Grades against the given task. Returns the score and the numbers of builds and runs."""
    judge.env["JUDGE_CACHE"] = str(judge.folder / "cache")
    judge.write("a.c", DOUBLE)

    def run(task, *flags):
        judge.write("t/task.yaml", task)
        done = judge.run("check", "t", "a.c", "--format", "json", "--verbose", *flags)
        work = [done.stderr.count(f"{word} a.c") for word in ("building", "running")]
        return (json.loads(done.stdout)["score"], *work)

    return run


def test_only_what_changed_is_run_again(judge, grade):
    assert grade(CASES) == (1, 1, 2)
    assert grade(CASES) == (1, 0, 0)
    assert grade(CASES.replace("'5'", "'4', points: 7")) == (8, 0, 0)
    assert grade(CASES + "  - {stdin: '3', stdout: '6'}\n") == (2, 0, 1)
    assert grade("limits: {time: 2s}\n" + CASES) == (1, 0, 2)
    assert grade(CASES, "--no-cache") == (1, 1, 2)
    judge.write("a.c", DOUBLE.replace("2 * n", "3 * n - 1"))
    assert grade(CASES) == (2, 1, 2)


def test_damaged_entries_are_redone(judge, grade):
    grade(CASES)
    for entry in (judge.folder / "cache/results").glob("*/*"):
        entry.write_bytes(entry.read_bytes().replace(b"4", b"5"))
    assert grade(CASES) == (1, 1, 2)
    assert grade(CASES) == (1, 0, 0)


def test_a_wall_clock_timeout_is_not_remembered(judge, grade):
    judge.write("a.c", "#include <unistd.h>\nint main() { sleep(9); }\n")
    task = "limits: {time: 100ms, wall_time: 200ms}\ncases: [{stdout: ''}]\n"
    assert grade(task) == (0, 1, 1)
    assert grade(task) == (0, 0, 1)


def test_a_cache_that_cannot_be_written_costs_only_a_warning(judge, grade):
    judge.write("cache", "a file")
    assert grade(CASES) == (1, 1, 2)
    assert "set JUDGE_CACHE" in judge.run("check", "t", "a.c", status=1).stderr
