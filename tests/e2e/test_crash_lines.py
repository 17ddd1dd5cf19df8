"""The rerun of a C or C++ crash under the sanitizers."""

import json

import pytest

from harness import require_tier, verdicts

OVERRUN = """
    #include <stdio.h>
    int table[10];
    int main(void) {
      int n = 0;
      scanf("%d", &n);
      table[n] = 42;
      printf("%d", table[n]);
      return n == 3 ? 3 : 0;
    }
"""
FAR = "400000000"


def write_task(judge, *inputs, hidden=False):
    judge.write("sum/task.yaml", json.dumps(
        {"cases": [{"stdin": text, "stdout": "42", "hidden": hidden} for text in inputs]}))


@pytest.mark.parametrize("tier", ["namespaces", "landlock"])
def test_the_first_crash_shows_its_line_and_no_verdict_changes(judge, tier):
    require_tier(judge, tier)
    # Index 10 is an error too, but the program gets away with it.
    write_task(judge, "10", "3", FAR, FAR + "0")
    judge.write("a b.c", OVERRUN.replace("table[10];", "table[10] = {1}, after[99];"))
    report = judge.check("sum", "a b.c", "--sandbox", tier)
    assert verdicts(report) == ["accepted"] + ["runtime_error"] * 3
    cases = report["tasks"][0]["cases"]
    assert [case.get("line") for case in cases] == [None, None, 6, None]
    assert f"at a b.c:6: index {FAR} out of bounds" in cases[2]["message"]
    write_task(judge, FAR)
    assert "6 | table[n] = 42;" in judge.run("check", "sum", "a b.c", "--sandbox", tier).stdout


def test_the_rerun_is_cached_and_spared_for_hidden_cases(judge):
    judge.env["JUDGE_CACHE"] = str(judge.folder / "cache")
    judge.write("a.c", OVERRUN)

    def work():
        done = judge.run("check", "sum", "a.c", "-v", "--format", "json", status=1)
        return [done.stderr.count(f"{word} a.c") for word in ("building", "running")], done.stdout

    write_task(judge, FAR, hidden=True)
    assert work()[0] == [1, 1]
    write_task(judge, FAR)
    counts, report = work()
    assert counts == [1, 1] and "a.c:6" in report
    assert work() == ([0, 0], report)


@pytest.mark.parametrize("files, file, line, words", [
    ({"main.c": "void f(int*);\nint main(void) { f(0); }",
      "lib/f.c": "void f(int* p) {\n  *p = 1;\n}"}, "lib/f.c", 2, "null pointer"),
    ({"a.c": "#include <stdlib.h>\nint main(void) {\n  char* volatile p = malloc(9);\n"
      "  free(p);\n  free(p);\n}"}, "a.c", 5, "freed the same memory twice"),
    ({"a.cpp": "#include <vector>\nint main() {\n  std::vector<int> v;\n  return v[0];\n}"},
     "a.cpp", 4, "requires n < this->size()"),
    ({"a.cpp": "#include <vector>\nint main() {\n  return std::vector<int>().at(1);\n}"},
     "a.cpp", 3, "threw std::out_of_range"),
])
def test_each_kind_of_crash(judge, files, file, line, words):
    write_task(judge, "")
    for name, source in files.items():
        judge.write(f"work/{name}", source)
    case = judge.check("sum", "work")["tasks"][0]["cases"][0]
    assert (case["verdict"], case.get("file"), case.get("line")) == ("runtime_error", file, line)
    assert words in case["message"]


def test_a_function_that_crashes(judge):
    judge.write("half/task.yaml", """
        function: {name: half, params: {n: int}, returns: int}
        cases: [{args: [0], returns: 0}]
    """)
    source = judge.write("half.cpp", "int half(int n) {\n  return 100 / n;\n}\n")
    case = judge.check("half", source)["tasks"][0]["cases"][0]
    assert case.get("line") == 2 and "division by zero" in case["message"].split(";")[-1]
