"""A Python program that is forked from a warm interpreter behaves like `python3 file.py`."""

import json

import pytest

FORKED = "was forked from a warm process"
ARGS = ["-x", "č d", ""]

# Each program must print "ok".
FAITHFUL = {
    "main": """
        import __main__
        if __name__ == "__main__" and __main__.__dict__ is globals() and __file__.endswith("s.py"):
            print("ok")""",
    "argv": f"import sys\nprint('ok' if sys.argv[1:] == {ARGS} and 's.py' in sys.argv[0] else 0)",
    "exit": "print('ok')\nexit()\nprint('more')",
    "quit": "print('ok')\nquit(0)",
    "buffer": "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
    "open_0": "open(1, 'w').write(open(0).read())",
    "reopened": "print(open('/dev/stdin').read(), end='')",
    "seek": "import sys\nsys.stdin.buffer.read()\nopen(0, closefd=False).seek(0)\nprint(input())",
    "atexit": "import atexit\natexit.register(print, 'ok')",
    "thread": """
        import threading, time
        threading.Thread(target=lambda: (time.sleep(0.01), print("ok"))).start()""",
    "unflushed": "out = open(1, 'w', closefd=False)\nout.write('ok')",
    "replaced_stdout": "import sys\nsys.stdout = open('/dev/stdout', 'w')\nprint('ok')",
    "finaliser": "class Last:\n    def __del__(self): print('ok')\nlast = Last()",
    "generator": "def g():\n    try: yield\n    finally: print('ok')\nkept = g()\nnext(kept)",
    "signal": """
        import os, signal
        signal.signal(signal.SIGUSR1, lambda *_: print("ok"))
        os.kill(os.getpid(), signal.SIGUSR1)""",
    "pickle": """
        import pickle
        class Word(str): pass
        print(pickle.loads(pickle.dumps(Word("ok"))))""",
    "hash_seed": "import sys\nprint('ok' if not sys.flags.hash_randomization else 0)",
    "no_names_of_ours": "print('ok' if all(name[0] == '_' for name in dir()) else dir())",
}

FAILING = {
    "exit_code": ("print('ok')\nraise SystemExit(3)", "runtime_error"),
    "exit_message": ("import sys\nprint('ok')\nsys.exit('bye')", "runtime_error"),
    "traceback": ("def f():\n    return 1 // 0\nf()", "runtime_error"),
    "unimported": ("print('ok' if math.pi else 0)", "runtime_error"),
    "deep": ("def f(n): return f(n + 1)\nf(0)", "runtime_error"),
    "skips_flush": ("import os\nprint('ok')\nos._exit(0)", "wrong_answer"),
    "failing_atexit": ("import atexit, os\nprint('ok')\natexit.register(os._exit, 4)",
                       "runtime_error"),
}


def check_both_ways(judge, cases=None):
    """The cases of the report, which must not depend on the path, and the fast path's log."""
    cases = cases or [{"stdin": "ok\n", "args": ARGS, "stdout": "ok\n"}]
    judge.write("task/task.yaml", json.dumps({"hand_in": "s.py", "cases": cases},
                                             ensure_ascii=False))
    fast, plain = (judge.run("check", "task", "work", "--no-cache", "--verbose", "--format", "json",
                             *options) for options in ([], ["--plain"]))
    assert FORKED not in plain.stderr
    results = [[(case["verdict"], case["message"])
                for case in json.loads(run.stdout)["tasks"][0]["cases"]] for run in (fast, plain)]
    assert results[0] == results[1]
    return [verdict for verdict, _ in results[0]], fast.stderr.partition("running s.py")[2]


@pytest.mark.parametrize("name", FAITHFUL)
def test_a_forked_program_behaves_as_usual(judge, name):
    judge.write("work/s.py", FAITHFUL[name])
    verdicts, log = check_both_ways(judge)
    assert verdicts == ["accepted"] and FORKED in log


@pytest.mark.parametrize("name", FAILING)
def test_a_failure_reads_the_same(judge, name):
    source, verdict = FAILING[name]
    judge.write("work/s.py", source)
    assert check_both_ways(judge)[0] == [verdict]


def test_recursion_may_go_as_deep_as_in_a_fresh_interpreter(judge):
    judge.write("work/s.py", "def f(n): return f(n - 1) if n else 'ok'\nprint(f(998))")
    assert check_both_ways(judge)[0] == ["accepted"]


@pytest.mark.parametrize("module", ["random", "heapq", "collections"])
def test_an_own_module_hides_a_preloaded_one(judge, module):
    judge.write(f"work/{module}.py", "WORD = 'ok'\n")
    judge.write("work/s.py", f"import {module}\nprint(getattr({module}, 'WORD', 'standard'))")
    assert check_both_ways(judge)[0] == ["accepted"]


def test_every_case_has_its_own_state_and_random_numbers(judge):
    judge.write("work/s.py", """
        import math, random
        print(random.getrandbits(64), hasattr(math, "seen"))
        math.seen = True""")
    judge.write("task/task.yaml", json.dumps({"hand_in": "s.py", "cases": [
        {"stdin": str(number), "stdout": ""} for number in range(4)]}))
    judge.write("task/checker.py", """
        def check(case, expected, actual):
            return 1.0, actual""")
    run = judge.run("check", "task", "work", "--no-cache", "--verbose", "--format", "json",
                    "--jobs", "1", status=0)
    said = [case["message"].split() for case in json.loads(run.stdout)["tasks"][0]["cases"]]
    assert len({number for number, _ in said}) == 4 and {seen for _, seen in said} == {"False"}
    assert run.stderr.count(FORKED) >= 4
