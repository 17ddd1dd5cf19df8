"""C++ and Haskell submissions get the same verdicts and messages with and without --plain."""

import json
import re

import pytest

from function_tasks import doubling
from harness import Judge

SUM = {"cases": [{"stdin": "1 2\n", "stdout": "3\n"}, {"stdin": "5 0\n", "stdout": "5\n"}],
       "limits": {"time": "500ms", "memory": "128MiB"}}
ARGUMENTS = {"cases": [{"args": ["+RTS", "-s", "č d"], "files": {"in.txt": "x\n"},
                        "stdout": "+RTS,-s,č d,x\n"}]}
DOUBLE, = doubling("twice")


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("aids")


@pytest.fixture
def judge(tmp_path, cache):
    """With a cache of this file's own, so that it is known which aids exist."""
    return Judge(tmp_path, cache)


def outcomes(judge, folder, *options):
    run = judge.run("grade", "task", folder, "--out", f"{folder}-out", "--no-cache", "--verbose",
                    "--jobs", "1", *options, status=0)
    students = json.loads((judge.folder / f"{folder}-out/results.json").read_text())["students"]
    tasks = {student["id"]: student["tasks"][0] for student in students}
    for task in tasks.values():
        for case in task["cases"]:
            for measure in ("cpu_ms", "wall_ms", "memory_kib"):
                case.pop(measure, None)
    return tasks, run.stderr


def compare_paths(judge, task, extension, students, primers):
    """`students` holds (source, verdict). The primers come first and earn the aids.

    Returns what the log says of each fast build, by student.
    """
    judge.write("task/task.yaml", json.dumps(task, ensure_ascii=False))
    for number, source in enumerate(primers):
        judge.write(f"fast/a{number}{extension}", source + "\n" * number)
    for name, (source, _) in students.items():
        for folder in ("fast", "plain"):
            judge.write(f"{folder}/{name}{extension}", source)
    fast, log = outcomes(judge, "fast")
    plain, plain_log = outcomes(judge, "plain", "--plain")
    assert {name: task["verdict"] for name, task in plain.items()} == \
        {name: verdict for name, (_, verdict) in students.items()}
    assert {name: fast[name] for name in students} == plain
    assert "compiled " not in plain_log and "toolchain aid" not in plain_log
    builds = re.findall(r"compiled (\w+)\.\w+ (.*)", log)
    return {name: how for name, how in builds if name in students}


def cpp(body, before="", after=""):
    return (f"{before}#include <iostream>\n{after}"
            f"int main() {{ int a, b; std::cin >> a >> b; {body} }}\n")


def test_cpp_programs(judge):
    add = "std::cout << a + b;"
    fast = compare_paths(judge, SUM, ".cpp", {
        "right": (cpp(add), "accepted"),
        "wrong": (cpp("std::cout << a - b;"), "wrong_answer"),
        "throws": (cpp("throw 1;"), "runtime_error"),
        "lacks_include": (cpp("std::map<int, int> m;" + add), "compile_error"),
        "own_name": (cpp(add + "return set;", after="using namespace std;\nint set;\n"),
                     "accepted"),
        "reordered": (cpp("assert(b);" + add, before="#include <cassert>\n"), "runtime_error"),
        "macro_first": (cpp(add, before="#define _GLIBCXX_IOSTREAM\n"), "compile_error"),
    }, primers=[cpp(add)] * 3)
    assert fast == dict.fromkeys(["right", "wrong", "throws", "own_name", "reordered"],
                                 "with precompiled <iostream>")


def test_cpp_functions(judge):
    right = "int twice(int n) { return 2 * n; }\n"
    fast = compare_paths(judge, DOUBLE, ".cpp", {
        "right": (right, "accepted"),
        "wrong": ("int twice(int n) { return n + 1; }\n", "wrong_answer"),
        "repaired": ("int unused() { return oops; }\n" + right, "accepted"),
        "misfit": ("int twice(int n, int m) { return n + m; }\n", "wrong_signature"),
    }, primers=[right] * 3)
    assert fast == dict.fromkeys(["right", "wrong", "repaired"],
                                 'with precompiled "judge_runtime.hpp"')


WARM = "for the Haskell runner with a warm GHC"
# Quick to reject, and enough to earn the runner, the warm GHC and its start.
HASKELL_PRIMERS = ["import\nmain = twice\ntwice = )\n"] * 10


def haskell(body, before=""):
    return (f"{before}main = getLine >>= go . map read . words\n"
            f"go :: [Int] -> IO ()\ngo [a, b] = {body}\n")


def test_haskell_programs(judge):
    fast = compare_paths(judge, SUM, ".hs", {
        "right": (haskell("putStr (show (sum (M.fromList [(0, a), (1, b)])))",
                          "module Sum where\nimport qualified Data.Map as M\n"), "accepted"),
        "throws": (haskell("print (a `div` b + 3)"), "runtime_error"),
        "loops": (haskell("print (if b == 0 then until (< 0) (+ 1) (toInteger a) else 3)"),
                  "time_limit"),
        "ill_typed": (haskell("a + b"), "compile_error"),
        "other_package": (haskell("T.putStrLn (T.pack (show (a + b)))",
                                  "import qualified Data.Text as T\n"
                                  "import qualified Data.Text.IO as T\n"), "accepted"),
        "undefined_symbol": (haskell("print (add a b)",
                                     "foreign import ccall add :: Int -> Int -> Int\n"),
                             "compile_error"),
    }, HASKELL_PRIMERS)
    assert fast == dict.fromkeys(["right", "throws", "loops"], WARM)


def test_haskell_arguments_and_files(judge):
    source = """
        import System.Environment
        main = getArgs >>= mapM_ (putStr . (++ ",")) >> readFile "in.txt" >>= putStr
        """
    fast = compare_paths(judge, ARGUMENTS, ".hs", {"right": (source, "accepted")}, HASKELL_PRIMERS)
    assert fast == {"right": WARM}


def test_haskell_functions(judge):
    fast = compare_paths(judge, DOUBLE, ".hs", {
        "right": ("twice n = 2 * n\n", "accepted"),
        "wrong": ("twice n = n + 1\n", "wrong_answer"),
        "partial": ("twice 1 = 2\n", "runtime_error"),
        "repaired": ("twice n = 2 * n\nunused = not 'a'\n", "accepted"),
        "misfit": ("twice :: String -> String\ntwice s = s ++ s\n", "wrong_signature"),
    }, ["twice = )\n"] * 10)
    assert fast == dict.fromkeys(["right", "wrong", "partial", "repaired"], WARM)


@pytest.mark.parametrize("others, made", [(0, False), (28, True)])
def test_a_large_class_makes_an_aid_sooner(tmp_path, others, made):
    judge = Judge(tmp_path, tmp_path / "cache")
    judge.write("task/task.yaml", "cases: [{stdout: '3'}]\n")
    for number in range(2):
        judge.write(f"class/c{number}.cpp",
                    "#include <iostream>\nint main() { std::cout << 3; }" + "\n" * number)
    for number in range(others):
        judge.write(f"class/p{number}.py", "print(3)\n")
    tasks, log = outcomes(judge, "class")
    assert {task["verdict"] for task in tasks.values()} == {"accepted"}
    assert ("with precompiled <iostream>" in log) == made
