"""What the judge inherits has no effect on a run, or is a judge error that is not remembered."""

import ctypes
import os
import resource
import signal
import tempfile
from pathlib import Path

import pytest

from harness import host_has, require_tier

MIB = 1 << 20
TASK = 'limits: {time: 10s}\ncases: [{stdout: "ok\\n"}]\n'
THREADS = """
    import threading, time
    for _ in range(40):
        threading.Thread(target=time.sleep, args=[0.2]).start()
    print("ok")
    """
# For each limit: its value, and a right program that needs more.
LIMITS = {
    "stack": (8 * MIB, "a.c", """
        #include <stdio.h>
        int main(void) { volatile char table[20 << 20]; table[0] = 0; puts("ok"); }
        """),
    "as": (6000 * MIB, "a.py", THREADS),
    "data": (1000 * MIB, "a.py", THREADS),
    "fsize": (2 * MIB, "a.py", "open('notes', 'w').write('x' * 3_000_000)\nprint('ok')"),
    "nofile": (200, "a.py", "held = [open('/dev/null') for _ in range(300)]\nprint('ok')"),
    "cpu": (5, "a.py",
            "import resource as r\nassert r.getrlimit(r.RLIMIT_CPU)[0] > 9\nprint('ok')"),
}


def require_no_sanitizer():
    if os.environ.get("JUDGE_SANITIZE"):
        pytest.skip("a sanitizer's own memory does not fit into this limit")


@pytest.mark.parametrize("name", LIMITS)
def test_a_resource_limit_costs_no_points(judge, name):
    if name in ("as", "data"):
        require_no_sanitizer()
    value, file, source = LIMITS[name]
    kind = getattr(resource, f"RLIMIT_{name.upper()}")
    judge.env["JUDGE_CACHE"] = str(judge.folder / "cache")
    judge.write("t/task.yaml", TASK)
    judge.write(file, source)

    def check_with(hard, *flags):
        return judge.run("check", "t", file, *flags,
                         preexec_fn=lambda: resource.setrlimit(kind, (value, hard)))

    capped = check_with(value)
    cure = f"--{name}=" in capped.stdout + capped.stderr
    assert (capped.returncode, cure) in [(0, False), (3, True)], capped.stdout + capped.stderr
    soft = check_with(resource.getrlimit(kind)[1])
    assert soft.returncode == 0, soft.stdout + soft.stderr


def test_an_ordinary_failure_stays_the_students_under_a_limit(judge):
    judge.write("t/task.yaml", TASK)
    judge.write("a.py", "1 / 0")
    report = judge.check(
        "t", "a.py", "--no-cache",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 * MIB,) * 2))
    assert report["verdict"] == "runtime_error"


def unsettle():
    os.umask(0o077)
    os.nice(5)
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    ctypes.CDLL(None).personality(0x0040000 | 0x0020000)  # no random addresses; an old uname
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM, signal.SIGUSR1, signal.SIGCHLD])
    for number in signal.SIGCHLD, signal.SIGUSR2, signal.SIGFPE:
        signal.signal(number, signal.SIG_IGN)


@pytest.mark.parametrize("tier", ["namespaces", "landlock", "uid"])
def test_a_run_finds_the_same_whatever_the_judge_was_started_with(judge, tier):
    require_tier(judge, tier)
    judge.write("look.py", """
        import hashlib, locale, os, sys, time
        status = [line for line in open("/proc/self/status") if line.startswith(("Umask", "SigB"))]
        status += [line for line in open("/proc/self/status") if line.startswith("SigIgn")]
        seen = [status, os.uname().release, os.sched_getscheduler(0), sorted(os.environ),
                sorted(os.listdir("/proc/self/fd")), locale.setlocale(locale.LC_ALL, ""),
                time.tzname, " " in os.getcwd()]
        print(hashlib.md5(repr(seen).encode()).hexdigest())
        """)
    (judge.folder / "odd: name").mkdir()

    def seen(**options):
        report = judge.check("task", "look.py", "--sandbox", tier, "--no-cache", **options)
        assert report["verdict"] == "wrong_answer"
        return report["tasks"][0]["cases"][0]["message"]

    odd = {"LC_ALL": "tr_TR.ISO-8859-9", "TZ": "Asia/Tokyo", "PYTHONOPTIMIZE": "2",
           "TMPDIR": str(judge.folder / "odd: name")}
    with open(judge.folder / "ok.py") as inherited:
        assert seen(env=odd, preexec_fn=unsettle, pass_fds=[inherited.fileno()]) == seen()


@pytest.fixture
def limited_cgroup():
    """Makes a cgroup v1 beneath our own, and gives the options that start the judge in it."""
    if not host_has("cgroup-v1"):
        pytest.skip("this host lets us make no cgroup v1")
    own = dict(line.split(":", 2)[1:] for line in Path("/proc/self/cgroup").read_text().split())
    made = []

    def make(setting, value):
        controller = setting.partition(".")[0]
        made.append(Path(tempfile.mkdtemp(dir=f"/sys/fs/cgroup/{controller}{own[controller]}")))
        (made[-1] / setting).write_text(str(value))
        return {"preexec_fn": lambda: (made[-1] / "cgroup.procs").write_text("0")}

    yield make
    for group in made:
        group.rmdir()


@pytest.mark.parametrize("accounting", ["v1", "none"])
@pytest.mark.parametrize("setting, value, source, cure", [
    ("memory.limit_in_bytes", 120 * MIB, "held = b'x' * 200_000_000\nprint('ok')", "more memory"),
    ("pids.max", 30, THREADS, "pids.max"),
], ids=["memory", "pids"])
def test_a_limit_of_the_judges_container_costs_no_points(judge, limited_cgroup, accounting, setting,
                                                         value, source, cure):
    if setting.startswith("memory"):
        require_no_sanitizer()
        if len(Path("/proc/swaps").read_text().splitlines()) > 1:
            pytest.skip("with swap, the program would only be slow")
    judge.env.update(JUDGE_CACHE=str(judge.folder / "cache"), JUDGE_ACCOUNTING=accounting)
    judge.write("t/task.yaml", TASK)
    judge.write("a.py", source)
    cramped = judge.run("check", "t", "a.py", "--jobs", 1, status=3,
                        **limited_cgroup(setting, value))
    assert cure in " ".join(cramped.stdout.split())
    judge.run("check", "t", "a.py", status=0)
