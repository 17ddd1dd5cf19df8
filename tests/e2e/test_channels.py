"""What a case can expect beside printed output or a result."""

import json

import pytest

from function_tasks import assert_causes, check_functions, task

TOOL = """
    import sys
    mode = sys.argv[1]
    if mode == "crash":
        raise ValueError("Usage")
    print("plain:  a\\ncipher:  b  ")
    print("Usage: tool" + "." * 100_000 + "middle" + "." * 100_000, file=sys.stderr)
    open("out.bin", "wb").write(b"\\0 \\n")
    open("out.csv", "w").write("a,b\\r\\n")
    sys.exit(int(mode))
    """


def causes(report):
    return [case["cause"] for case in report["tasks"][0]["cases"]]


def test_a_programs_channels(judge):
    cases = [
        ("", "1", {"exit_code": 1, "stderr": {"contains": ["Usage", "middle"]}}),
        ("", "3", {"exit_code": "nonzero"}),
        ("", "0", {"stdout": {"matches": r"plain:\s*a\ncipher:\s*b"}}),
        ("", "0", {"stdout": {"any_of": [{"contains": "x"}, {"contains": "cipher"}]}}),
        ("", "0", {"writes": {"out.csv": ["a,b"], "out.bin": {"hex": "00 20 0a"}, "no": None}}),
        ("exit_code", "1", {"stderr": {"contains": "Usage"}}),
        ("wrong_exit_code", "0", {"exit_code": 1}),
        ("no_failing_exit_code", "0", {"exit_code": "nonzero"}),
        ("exception_raised", "crash", {"exit_code": 1, "stderr": {"contains": "Usage"}}),
        ("text_not_contained", "0", {"stderr": {"contains": "usage"}}),
        ("pattern_not_matched", "0", {"stdout": {"matches": r"cipher:\s*b"}}),
        ("file_not_written", "0", {"writes": {"other.csv": ""}}),
        ("surplus_file", "0", {"writes": {"out.csv": None}}),
        ("only_final_space", "0", {"writes": {"out.bin": {"hex": "00"}}}),
        ("text_differs", "0", {"writes": {"out.csv": ["b,a"]}}),
    ]
    judge.write("task/task.yaml", json.dumps(
        {"cases": [{"args": [mode], **keys} for _, mode, keys in cases]}))
    judge.write("tool.py", TOOL)
    for _ in ("run", "cached"):
        assert causes(judge.check("task", "tool.py")) == [cause for cause, _, _ in cases]
    judge.run("pack", "task", "--for", "students", "--out", "pack.zip", status=0)
    assert causes(judge.check("pack.zip", "tool.py")) == [cause for cause, _, _ in cases]


SORTS = {
    "hw.py": "def order(xs): xs.sort()\ndef copies(xs): return sorted(xs)\n"
             "def loud(n): print('n is', n); return n\ndef quiet(n): return n\n",
    "hw.cpp": "#include <algorithm>\n#include <cstdio>\nusing V = std::vector<int>;\n"
              "void order(V& xs) { std::sort(xs.begin(), xs.end()); }\n"
              "void copies(V xs) { order(xs); }\n"
              'int loud(int n) { printf("n is %d", n); return n; }\nint quiet(int n) { return n; }',
    "hw.c": "#include <stdio.h>\nvoid order(short* xs, size_t n) {"
            "short x = *xs; *xs = xs[1]; xs[1] = x; }"
            "\nvoid copies(const int xs[], int n) {}\n"
            'int loud(int n) { printf("n is %d", n); return n; }\nint quiet(int n) { return n; }',
    "Hw.java": "import java.util.*;\nclass Hw { static void order(int[] xs) { Arrays.sort(xs); }\n"
               "static void copies(List<Integer> xs) { new ArrayList<>(xs).sort(null); }\n"
               'static int loud(int n) { System.out.print("n is " + n); return n; }\n'
               "static int quiet(int n) { return n; } }",
}


@pytest.mark.parametrize("file", SORTS)
def test_arguments_afterwards_and_output_beside_a_result(judge, file):
    sorts = {"args": [[2, 1]], "after": {"p0": [1, 2]}}
    prints = {"args": [1], "returns": 1, "stdout": "n is 1"}
    tasks = [*(task(name, ["list<int>"], None, sorts) for name in ("order", "copies")),
             *(task(name, ["int"], "int", prints) for name in ("loud", "quiet"))]
    assert_causes(check_functions(judge, tasks, file, SORTS[file]), {
        "copies": ("wrong_answer", "p0 after the call: it is unchanged", None),
        "quiet": ("wrong_answer", "what it printed: there is no output", None)})


THROWS = {
    "hw.py": "def NAME(n):\n  if n: raise ValueError('no')\n  return 0\n",
    "hw.cpp": '#include <stdexcept>\n'
              'int NAME(int n) { if (n) throw std::domain_error("no"); return 0; }\n',
    "Hw.java": "class NAME_ { static int NAME(int n) {\n"
               '  if (n > 0) throw new IllegalArgumentException("no"); return 0; } }\n',
    "hw.hs": 'NAME 0 = 0\nNAME _ = error "no"\n',
}


@pytest.mark.parametrize("file", THROWS)
def test_a_function_that_must_raise(judge, file):
    own = {"python": "ValueError", "cpp": "logic_error", "java": "RuntimeException",
           "haskell": "ErrorCall"}
    wanted = {"anyKind": True, "ownKind": own, "pythonsKind": "ValueError",
              "otherKind": "Overdrawn"}
    tasks = [task(name, ["int"], "int", (0, 0), {"args": [1], "raises": kind, "message": "no"})
             for name, kind in wanted.items()]
    tasks += [task("calm", ["int"], "int", {"args": [0], "raises": True}),
              task("unasked", ["int"], "int", (1, 0))]
    source = "".join(THROWS[file].replace("NAME", entry["function"]["name"]) for entry in tasks)
    assert_causes(check_functions(judge, tasks, file, source), {
        "otherKind": ("wrong_answer", "expected Overdrawn", None),
        "calm": ("wrong_answer", "raised nothing", None), "unasked": ("runtime_error", "no", None)})


def test_strict_types_tell_a_tuple_from_a_list(judge):
    tasks = [task("lenient", [], "tuple<int, ...>", ([1],)),
             task("strict", [], "tuple<int, ...>", ([1],), strict_types=True),
             task("inner", [], "list<list<int>>", ([[1]],), strict_types=True),
             task("given", ["tuple<int, ...>"], "tuple<int, ...>", ([1], [1, 0]),
                  strict_types=True)]
    source = ("def lenient(): return [1]\ndef strict(): return [1]\ndef inner(): return [(1,)]\n"
              "def given(xs): return xs + (0,)\n")
    assert_causes(check_functions(judge, tasks, "hw.py", source), {
        "strict": ("wrong_answer", "returned a list, expected a tuple of integers", None),
        "inner": ("wrong_answer", "returned a tuple at [0]", None)})


def test_sets_and_maps_are_explained_by_their_keys(judge):
    kind = "map<string, set<int>>"
    wanted = {"a": [1, 2], "b": []}
    given = {"right": "{'b': set(), 'a': {2, 1}}", "lacks": "{'b': set()}",
             "extra": "{'a': {1, 2, 3}, 'b': set()}", "listed": "{'a': [1, 2], 'b': []}"}
    source = "".join(f"def {name}(): return {value}\n" for name, value in given.items())
    tasks = [task(name, [], kind, (wanted,)) for name in given]
    assert_causes(check_functions(judge, tasks, "hw.py", source), {
        "lacks": ("wrong_answer", 'the key "a" is missing', None),
        "extra": ("wrong_answer", 'key "a": 3 is not expected in the set', None),
        "listed": ("wrong_answer", "returned a list at [0]", None)})


def test_a_checker_sees_every_channel(judge):
    judge.write("task/checker.py", """
        from judge_kit import accept, reject
        def check_run(case, expected, actual):
            seen = [actual["exit_code"], actual["stderr"][:5], actual["writes"]["out.csv"]]
            wanted = [expected["exit_code"], "Usage", "a,b\\r\\n"]
            return accept() if seen == wanted else reject("no")
        """)
    judge.write("task/task.yaml", "cases: [{args: [4], exit_code: 4}, {args: [5], exit_code: 4}]")
    judge.write("tool.py", TOOL)
    assert causes(judge.check("task", "tool.py")) == ["", "checker_message"]


def test_a_checker_of_the_answer_leaves_the_other_channels_to_the_judge(judge):
    judge.write("task/checker.py", "def check(case, expected, actual): return 1.0, ''")
    judge.write("task/task.yaml",
                "cases: [{args: [4], exit_code: 4, stdout: x}, {args: [5], exit_code: 4}]")
    judge.write("tool.py", TOOL)
    assert causes(judge.check("task", "tool.py")) == ["", "wrong_exit_code"]


def test_a_counterexample_for_a_function_that_changes_its_argument(judge):
    judge.write("task/task.yaml", """
        function: {name: tidy, params: {xs: list<int>, drop: set<int>}}
        generate: {ranges: {xs: {values: 0..3}}}
        cases:
          - {args: [[1, 2], [1]], after: {xs: [2]}}
          - {args: [[], []], raises: ValueError}
        """)
    right = "def tidy(xs, drop):\n  max(xs)\n  xs[:] = [x for x in xs if x not in drop]\n"
    judge.write("task/reference.py", right)
    judge.write("wrong.py", right.replace("in xs if", "in sorted(xs) if"))
    found = judge.check("task", "wrong.py", "--fuzz", 200)["tasks"][0]["counterexample"]
    assert (found["args"], found["channel"], found["actual"]) == ([[1, 0], []], "after", [0, 1])


@pytest.mark.parametrize("case, words", [
    ("{stdout: {matches: 'a('}}", "this is no pattern of RE2"),
    pytest.param(f"{{stdout: {{matches: {'a' * 70_000}}}}}", "at most 64 KiB", id="long pattern"),
    ("{stdout: {contain: a}}", "Did you mean 'contains'?"),
    ("{exit_code: 256}", "255"),
    ("{raises: ValueError}", "expect 'exit_code' and 'stderr'"),
    ("{writes: {../out: a}}", "not a path inside the working directory"),
])
def test_mistakes_have_a_cure(judge, case, words):
    judge.write("task/task.yaml", f"cases: [{case}]")
    assert words in judge.run("show", "task", status=2).stderr
