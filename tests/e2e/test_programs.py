"""Programs in each language: every verdict, and files as students hand them in."""

import json

import pytest

from harness import verdicts

# Each program does what the letter on its input says.
MODES = {
    "a": ("accepted", ""),
    "w": ("wrong_answer", ""),
    "t": ("time_limit", "of CPU time"),
    "s": ("time_limit", "slept or waited"),
    "m": ("memory_limit", "64 MiB"),
    "o": ("output_limit", "printed more than 64 KiB"),
    "x": ("runtime_error", "exit code 3"),
    "c": ("runtime_error", ""),
}
C_MODES = """
    switch (getchar()) {
      case 'a': puts("č"); break;
      case 'w': puts("no"); break;
      case 't': for (volatile int i = 0;;) i = 1;
      case 's': sleep(100); break;
      case 'm': for (;;) { volatile char* p = ALLOCATE(1 << 20);
                           for (int i = 0; i < 1 << 20; i += 4096) p[i] = 1; }
      case 'o': for (;;) puts("flood");
      case 'x': return 3;
      case 'c': CRASH;
    }
"""
HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
PROGRAMS = {
    "p.c": (HEADERS + "#define ALLOCATE malloc\n#define CRASH *(volatile int*)8 = 1\n"
            "int main(void) {" + C_MODES + "}", "segmentation fault", None),
    "p.cpp": (HEADERS + "#include <vector>\n#define ALLOCATE(n) new char[n]\n"
              "#define CRASH std::vector<int>().at(1)\nint main() {" + C_MODES + "}",
              "threw std::out_of_range", None),
    "p.py": ("""
        import sys, time
        mode = input()
        if mode in "aw": print("č" if mode == "a" else "no")
        while mode == "t": pass
        if mode == "s": time.sleep(100)
        if mode == "m": hoard = [b"x" * (1 << 20) + bytes([i % 9]) for i in range(1000)]
        while mode == "o": print("flood")
        if mode == "x": exit(3)
        if mode == "c": [][1]
    """, "raised IndexError: list index out of range", 9),
    "p.hs": ("""
        module Homework (main) where
        import Control.Concurrent
        import Control.Monad
        import Foreign
        import System.Exit
        main = getLine >>= \\mode -> case mode of
          "a" -> putStrLn "č"
          "w" -> putStrLn "no"
          "t" -> print (until (< 0) (+ 1) (1 :: Integer))
          "s" -> threadDelay 100000000
          "m" -> forever (mallocBytes 1000000 >>= \\p -> fillBytes p 1 1000000)
          "o" -> forever (putStrLn "flood")
          "x" -> exitWith (ExitFailure 3)
          "c" -> error "no luck"
    """, "threw an exception: no luck", 14),
}


def write_task(judge, cases=None, **keys):
    cases = cases or [{"stdin": "", "stdout": "42\n"}]
    judge.write("task/task.yaml", json.dumps({"cases": cases, **keys}, ensure_ascii=False))


def check_program(judge, files, **keys):
    write_task(judge, **keys)
    for name, source in files.items():
        judge.write(f"work/{name}", source)
    return judge.check("task", "work")["tasks"][0]


@pytest.mark.parametrize("file", PROGRAMS)
def test_each_verdict_of_a_run(judge, file):
    source, crash, line = PROGRAMS[file]
    write_task(judge, [{"name": mode, "stdin": mode + "\n", "stdout": "č\n"} for mode in MODES],
               limits={"time": "0.5s", "memory": "64MiB", "output": "64KiB"})
    report = judge.check("task", judge.write(file, source))
    assert verdicts(report) == [verdict for verdict, _ in MODES.values()]
    cases = report["tasks"][0]["cases"]
    for case, (_, words) in zip(cases, MODES.values()):
        assert words in case["message"]
    assert crash in cases[-1]["message"] and cases[-1].get("line") == line


@pytest.mark.parametrize("file, source", [
    ("p.py", "bytearray(1 << 50)"),
    ("p.cpp", "char* volatile p;\nint main() { p = new char[1ULL << 50]; }"),
])
def test_a_refused_allocation_is_a_memory_limit(judge, file, source):
    assert check_program(judge, {file: source})["verdict"] == "memory_limit"


@pytest.mark.parametrize("file, source, words", [
    ("a b.c", "int main(void) {\n  return unknown;\n}\n", "unknown"),
    ("a b.cpp", "int main() {\n  return unknown;\n}\n", "unknown"),
    ("a b.py", "print(42)\nif True print(1)\n", "SyntaxError"),
    ("a b.hs", "main :: IO ()\nmain = unknown\n", "unknown"),
])
def test_a_compile_error_names_the_students_line(judge, file, source, words):
    result = check_program(judge, {file: source})
    assert (result["verdict"], result["file"], result["line"]) == ("compile_error", file, 2)
    assert words in result["message"] and source.split("\n")[1].strip() in result["detail"]
    assert "judge" not in result["detail"].lower()


@pytest.mark.parametrize("file, source, words", [
    ("p.c", "int f(void) { return 1; }", "no main function"),
    ("p.c", "int f(void); int main(void) { return f(); }", "f is used but never defined"),
    ("p.hs", "f x = x", "main"),
])
def test_an_incomplete_program_is_a_compile_error(judge, file, source, words):
    result = check_program(judge, {file: source})
    assert result["verdict"] == "compile_error" and words in result["message"]


C_ANSWER = '#include <math.h>\n#include <stdio.h>\nint main(int n) { printf("%g", 42 * cbrt(n)); }'


@pytest.mark.parametrize("files", [
    {"zadaća 1 (final).v2.c": C_ANSWER},
    {"-v.c": C_ANSWER},
    {"@options.C": C_ANSWER},
    {"padded.c": C_ANSWER.replace("{", "{\0") + "\0" * 100},
    {"web.hs": "module\u00a0Homework\u00a0where\nmain\u2009=\u00a0print\u300042"},
    {"void.c": '#include <stdio.h>\nvoid main() { printf("42"); }'},
    {"cpp.hs": "{-# LANGUAGE CPP #-}\n#define N 42\nmodule A where\nmain = print N"},
    {"MAIN.PY": "if __name__ == '__main__':\n  print(42)"},
    {"-c.py": "print(42)"},
    {"random.py": "import random\nprint(random.choice([42]))"},
    {"p.py": "# coding: cp1250\nprint(41 + len('č'))".encode("cp1250")},
    {"main.py": "import random\nfrom lib import a\nprint(random.N + a.N)", "random.py": "N = 40",
     "lib/a.py": "N = 2", "notes.py": "not Python at all"},
    {"main.c": '#include <stdio.h>\n#include "util.h"\nint main(void) { printf("%d", f()); }',
     "include/util.h": "int f(void);", "util.c": "int g(void); int f(void) { return g(); }",
     "src/deep.c": "int g(void) { return 42; }", "old.c": "int f(void) { return 0; }",
     "litter.c": "not C at all", "other.c": "int g(void) { return 0; } int main(void) {}"},
    {"Main.hs": "import Lib.Util\nmain = print n", "Lib/Util.hs": "module Lib.Util where\nn = 42"},
], ids=lambda files: "+".join(files))
def test_files_are_taken_as_students_hand_them_in(judge, files):
    result = check_program(judge, files)
    assert result["verdict"] == "accepted", result


def test_a_void_main_can_still_exit_with_a_failure(judge):
    source = '#include <stdio.h>\n#include <stdlib.h>\nvoid main() { printf("42"); exit(3); }'
    assert check_program(judge, {"p.c": source})["verdict"] == "runtime_error"


@pytest.mark.parametrize("file, source, verdict", [
    ("p.c", '/* #include <math.h> */\n#include <stdio.h>\nint main() { puts("42"); }', "accepted"),
    ("p.cpp", "// 1\n#  include <math.h>\nint main() {}", "compile_error"),
    ("p.py", "import sys  # import json\nif __name__ == '__main__': print(42)", "accepted"),
    ("p.py", "if False:\n  import os, json", "compile_error"),
    ("p.py", "print(42)\n__import__('js' + 'on')", "compile_error"),
])
def test_forbidden_imports(judge, file, source, verdict):
    result = check_program(judge, {file: source}, forbidden_imports=["json", "math.h"])
    assert result["verdict"] == verdict
    if verdict != "accepted":
        assert "line 2 uses" in result.get("message", result["cases"][0]["message"])
