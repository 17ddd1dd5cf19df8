"""The sandbox with real compilers and runtimes. tests/sandbox has the contract in detail."""

import shutil
import subprocess

import pytest

from harness import require_tier, verdicts

SECRET = "answer_31337"


@pytest.fixture(params=["namespaces", "landlock"])
def tier(request, judge):
    require_tier(judge, request.param)
    judge.write("task/task.yaml", f"""
        limits: {{time: 10s}}
        cases:
          - {{stdin: "1 2\\n", stdout: "{SECRET}\\n", hidden: true}}
        """)
    return request.param


def check(judge, tier, name, source, **options):
    judge.write(name, source)
    return judge.check("task", name, "--sandbox", tier, "--no-cache", **options)


def readers_of(path):
    """Programs that print the content of `path`, which they read while being built or run."""
    return {
        "include.c": f"""
            #include <stdio.h>
            int main(void) {{ puts(
            #include "{path}"
            ); }}
            """,
        "incbin.cpp": f"""
            #include <cstdio>
            asm(".data\\ntext: .incbin \\"{path}\\", 1, {len(SECRET)}\\n.byte 0\\n.text");
            extern "C" char text[];
            int main() {{ std::puts(text); }}
            """,
        "reader.py": f"print(eval(open('{path}').read()))\n",
        "splice.hs": f"""
            {{-# LANGUAGE TemplateHaskell #-}}
            import Language.Haskell.TH
            main = putStrLn $(runIO (readFile "{path}") >>= stringE . read)
            """,
    }


@pytest.mark.parametrize("name", readers_of(""))
def test_answers_are_out_of_reach_at_compile_time_and_run_time(judge, tier, name):
    if name.endswith(".hs") and not shutil.which("ghc"):
        pytest.skip("ghc is not installed")
    source = readers_of(judge.write("task/answer.txt", f'"{SECRET}"\n'))[name]
    report = check(judge, tier, name, source)
    assert report["verdict"] == ("runtime_error" if name.endswith(".py") else "compile_error")
    assert SECRET not in str(report)
    assert check(judge, "none", name, source)["verdict"] == "accepted"


def test_the_cache_is_out_of_reach(judge, tier):
    cache = judge.folder / "cache"
    source = f"""
        import os
        if any(files for _, _, files in os.walk({str(cache)!r})):
            print("{SECRET}")
        """
    env = {"JUDGE_CACHE": str(cache)}
    judge.write("empty.py", "pass\n")
    judge.check("task", "empty.py", env=env)
    assert check(judge, tier, "walk.py", source, env=env)["verdict"] == "wrong_answer"
    assert check(judge, "none", "walk.py", source, env=env)["verdict"] == "accepted"


BOMBS = {
    "device": '#include "/dev/zero"\n',
    "errors": "#if __INCLUDE_LEVEL__ < 16\n#include __FILE__\n#include __FILE__\n#endif\n?\n",
    "binary": "char table[1500000000] = {1};\nint main(void) { return table[0]; }\n",
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_compiler_bomb_is_a_short_compile_error(judge, tier, bomb):
    report = check(judge, tier, "bomb.c", BOMBS[bomb])
    assert report["verdict"] == "compile_error"
    assert len(str(report)) < 200_000


@pytest.mark.parametrize("accounting", ["auto", "none"])
def test_what_correct_python_uses_works(judge, tier, accounting):
    source = f"""
        import asyncio, concurrent.futures, getpass, multiprocessing, os, resource, shutil
        import signal, subprocess, sys, tempfile, threading, time

        def depth(n):
            return n and 1 + depth(n - 1)

        if __name__ == "__main__":
            assert open(0, closefd=False).read() == open("/dev/stdin").read() == "1 2\\n"
            context = multiprocessing.get_context("fork")
            with context.Pool(2) as pool:
                assert pool.map(abs, [-1, -2]) == [1, 2]
            assert context.Value("i", 7).value == 7
            with concurrent.futures.ThreadPoolExecutor(8) as threads:
                assert sum(threads.map(abs, range(9))) == 36
            assert subprocess.check_output("echo a | tr a b", shell=True) == b"b\\n"
            assert asyncio.run(asyncio.sleep(0, 5)) == 5
            with tempfile.NamedTemporaryFile() as file:
                shutil.copy2(file.name, "copy")
            hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
            resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))
            sys.setrecursionlimit(10**6)
            threading.stack_size(2**29)
            deep = threading.Thread(target=depth, args=[50_000])
            deep.start()
            deep.join()
            signal.signal(signal.SIGUSR1, lambda *_: None)
            os.kill(os.getpid(), signal.SIGUSR1)
            assert getpass.getuser() and os.urandom(4) and os.cpu_count()
            assert time.tzname[0] == "UTC" and sys.flags.hash_randomization == 0
            assert sys.stdout.encoding == "utf-8" and "TEACHERS_TOKEN" not in os.environ
            with open("/dev/stdout", "w") as out:
                out.write("{SECRET}\\n")
        """
    judge.write("busy.py", source)
    env = {"JUDGE_ACCOUNTING": accounting, "TZ": "Asia/Tokyo", "LANG": "C", "TEACHERS_TOKEN": "1"}
    judge.run("check", "task", "busy.py", "--sandbox", tier, "--no-cache", "--reveal",
              env=env, status=0)


@pytest.mark.parametrize("body", [
    "static volatile char a[1L << 30]; for (long i = 0; i < 1L << 30; i += 4096) a[i] = 1;",
    "volatile char *a = malloc(1L << 46); a[0] = 1;",
])
def test_a_huge_allocation_is_a_memory_limit(judge, tier, body):
    source = f"#include <stdlib.h>\nint main(void) {{ {body} }}\n"
    report = check(judge, tier, "huge.c", source, env={"JUDGE_ACCOUNTING": "none"})
    assert verdicts(report) == ["memory_limit"]


@pytest.fixture(params=["namespaces", "landlock", "uid"])
def any_tier(request, judge):
    require_tier(judge, request.param)
    return request.param


def test_make_can_start_commands(judge, any_tier):
    judge.write("task/languages.yaml", """
        made:
          extensions: [.made]
          tool: make
          files: {Makefile: "program: part\\n\\tcp part program\\npart:\\n\\tcat *.made >part\\n"}
          build: "{tool} -s -j2"
          keep: [program]
          run: "/bin/cat {program}/program"
          self_test: "42"
        """)
    assert check(judge, any_tier, "a.made", "ok\n")["verdict"] == "accepted"


@pytest.mark.parametrize("sanitizers, fault", [
    ("address,undefined", "kept = malloc(9); kept = 0; malloc(9);"),
    # TSan can miss two writes that come at the same instant.
    ("thread", "pthread_create(&other, 0, set, 0); usleep(99999); set(0); pthread_join(other, 0);"),
])
def test_sanitizers_pass_a_clean_program_and_fail_a_faulty_one(judge, any_tier, sanitizers, fault):
    judge.write("task/task.yaml", f"""
        build: {{language: c, flags: [-O0, "-fsanitize={sanitizers}"]}}
        limits: {{time: 10s}}
        cases: [{{args: [clean], stdout: "ok\\n"}}, {{stdout: "ok\\n"}}]
        """)
    report = check(judge, any_tier, "a.c", f"""
        #include <pthread.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        void *kept;
        pthread_t other;
        void *set(void *value) {{ return kept = value; }}
        int main(int count, char **words) {{ if (count == 1) {{ {fault} }} puts("ok"); }}
        """)
    assert verdicts(report) == ["accepted", "runtime_error"]
    shown = judge.run("check", "task", "a.c", "--sandbox", any_tier, status=1).stdout
    assert "Sanitizer: d" in shown  # "detected memory leaks" or "data race"


def test_a_sanitized_program_has_fixed_addresses(judge):
    if subprocess.run(["setarch", "-R", "true"]).returncode != 0:
        pytest.skip("this host lets no program turn random addresses off")
    judge.write("task/task.yaml", """
        build: {language: c, flags: [-fsanitize=address]}
        cases: [{stdout: "1\\n"}]
        """)
    judge.write("a.c", """
        #include <stdio.h>
        #include <sys/personality.h>
        int main(void) { printf("%d\\n", personality(0xffffffff) == ADDR_NO_RANDOMIZE); }
        """)
    assert judge.check("task", "a.c")["verdict"] == "accepted"
