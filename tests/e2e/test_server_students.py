"""What students do through the API and the pages' forms, and the grades that follow."""

import datetime
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from classroom import zipped
from harness import BINARY, ROOT, Judge, require_tier
from pseudo_locale import PSEUDO, english_left_on_page
from marking import release
from serving import (FAILS_HIDDEN, HIDDEN_DATA, RIGHT, ROSTER, STAFF, SUM_TASK, WRONG, Server,
                     multipart, wait_until, write_course)

GROUPED_TASK = """
    hand_in: sum.py
    groups: [{name: all, points: 10}]
    cases:
      - {name: small, stdin: "1 2\\n", stdout: "3\\n", group: all}
      - {name: secret, stdin: "731905 1\\n", stdout: "731906\\n", hidden: true, group: all}
"""


def hours_ago(hours):
    moment = datetime.datetime.now(datetime.timezone.utc) - datetime.timedelta(hours=hours)
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def totals(server, assignment="sum", reader="teacher"):
    text = server[reader].get(f"/api/v1/assignments/{assignment}/grades.csv").text
    rows = [line.split(",") for line in text.lstrip("\ufeff").splitlines()]
    return {row[0]: row[rows[0].index("total")] for row in rows[1:]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Each test has an assignment of its own."""
    judge = Judge(tmp_path_factory.mktemp("students"), BINARY.parent.parent / "test-cache")
    judge.write("course/grouped/task.yaml", GROUPED_TASK)
    judge.write("course/blind/task.yaml", 'cases: [{stdout: "3\\n", hidden: true}]')
    # Without C++, which the server would prepare.
    stairs = shutil.copytree(ROOT / "testdata/example-course/stairs",
                             judge.folder / "course/stairs") / "task.yaml"
    stairs.write_text(stairs.read_text().replace("python, c, cpp", "python"))
    write_course(judge, *(f"problem: sum, id: {keys}" for keys in [
        "sum", "best, counts: best", "last", "first, counts: first", "two, attempts: 2",
        "race, attempts: 3", "future, opens: 2999-01-01", "changes", "files",
        f"closed, deadline: {hours_ago(1)}, extensions: {{Bo Verrin: 2 hours}}",
        f"grace, deadline: {hours_ago(1)}, grace: 2 hours",
        f"over, deadline: {hours_ago(3)}, late: {{penalty: 10%}}, closes: {hours_ago(1)}",
        f"due, deadline: {hours_ago(1)}, late: {{penalty: 50%}}, extensions: {{bo: 1 day}}, "
        "hidden_verdicts: after-deadline",
    ]), "problem: grouped, hidden_verdicts: on-release, counts: best", "problem: blind",
        "problem: stairs", more="limits: {upload: 100 KiB}")
    with Server(judge) as running:
        yield running


def test_a_hand_in_has_a_receipt_and_the_report_of_check(server):
    receipt = server["ada"].send(FAILS_HIDDEN)
    state = server["ada"].result(receipt["id"])
    assert receipt.items() <= state.items() and len(receipt["digest"]) == 64
    assert receipt["time"] > hours_ago(1)
    local = server.judge.check("course/sum", server.judge.write("sum.py", FAILS_HIDDEN))
    for report in (local, state["report"]):
        for case in report["tasks"][0]["cases"]:
            for key in ("cpu_ms", "wall_ms", "memory_kib"):
                case.pop(key, None)
    assert state["report"] == local and local["score"] == 2
    assert receipt["digest"] in server["ada"].get(f"/submissions/{receipt['id']}").text


def test_a_check_finds_a_counterexample_and_runs_no_hidden_case(server):
    small = "n = int(input())\nprint({1: 1, 3: 3, 5: 8, 10: 89}.get(n, 7))\n"
    task, = server["ada"].check({"stairs.py": small}, "stairs")["report"]["tasks"]
    assert [case["verdict"] for case in task["cases"]] == ["accepted"] * 4
    assert "counterexample" in task
    assert totals(server, "stairs")["ada"] == "0"
    assert server["ada"].check({"a.py": "print(3)"}, "blind")["report"]["tasks"][0]["cases"] == []
    assert server["ada"].check({"a.c": "int"}, "blind")["report"]["verdict"] == "compile_error"


@pytest.mark.parametrize("counts, total, counted", [("best", "4", 1), ("last", "2", 2),
                                                    ("first", "1", 0)])
def test_the_attempt_that_counts(server, counts, total, counted):
    ids = [server["ada"].hand_in(code, counts)["id"] for code in (WRONG, RIGHT, FAILS_HIDDEN)]
    assert totals(server, counts) == {"ada": total, "bo": "0", "cy": "0"}
    assert [server["ada"].result(number)["counts"] for number in ids].index(True) == counted
    assert totals(server, counts, "ta-b") == {"cy": "0"}


def test_attempts_run_out_and_checks_go_on(server):
    server["ada"].check(RIGHT, "two")
    for _ in range(2):
        server["ada"].send(RIGHT, "two")
    assert server["ada"].send(RIGHT, "two", status=403)["cause"] == "site_out_of_attempts"
    checked = server["ada"].check(RIGHT, "two")["id"]
    server["ada"].post(f"/submissions/{checked}/hand-in", status=403)
    server["bo"].send(RIGHT, "two")


def test_requests_at_once_cannot_share_the_last_attempt(server):
    ada = server["ada"]
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(lambda _: ada.send(RIGHT, "race", status=None), range(12))
    assert sum("id" in answer for answer in answers) == 3


def test_when_an_assignment_takes_hand_ins(server):
    assert server["ada"].send(RIGHT, "closed", status=403)["cause"] == "site_closed"
    assert server["ada"].send(RIGHT, "over", status=403)["cause"] == "site_closed"
    server["ada"].check(RIGHT, "closed")
    server["bo"].hand_in(RIGHT, "closed")
    server["ada"].hand_in(RIGHT, "grace")
    assert totals(server, "closed")["bo"] == totals(server, "grace")["ada"] == "4"
    server["ada"].send(RIGHT, "future", status=404)
    for path in ("", "/starter.zip"):
        server["ada"].get(f"/assignments/future{path}", 404)
    assert "/future" not in server["ada"].get("/").text
    assert server["teacher"].hand_in(RIGHT, "future")["report"]["score"] == 4
    assert "teacher" not in totals(server, "future")


def all_seen_by(client, number, assignment):
    """Less what differs between any two hand-ins."""
    paths = ["/", f"/assignments/{assignment}", f"/submissions/{number}",
             f"/submissions/{number}/progress"]
    pages = [re.sub(r"(?s)<aside.*</aside>|<header class=bar.*?</header>|data-user=\S+", "",
                    client.get(path).text) for path in paths]
    pages[0] = re.search(rf"/assignments/{assignment}.*", pages[0])[0]
    text = "".join(pages).replace(f"/submissions/{number}", "").replace(f"Receipt {number}", "")
    report = client.result(number)["report"]
    return (re.sub(r"[0-9a-f]{64}|[\d-]{10} [\d:]+", "", text),
            re.sub(r"'(cpu_ms|wall_ms|memory_kib)': [\d.]+", "", str(report)))


def test_withheld_verdicts_leave_no_trace(server):
    right = server["bo"].hand_in(RIGHT, "grouped")
    wrong = server["cy"].hand_in(FAILS_HIDDEN, "grouped")
    assert right["hidden_withheld"] and right["counts"] == wrong["counts"]
    assert totals(server, "grouped") == {"ada": "0", "bo": "10", "cy": "0"}
    seen = all_seen_by(server["cy"], wrong["id"], "grouped")
    assert seen == all_seen_by(server["bo"], right["id"], "grouped")
    assert b"secret" not in server["cy"].get(f"/api/v1/submissions/{wrong['id']}/result").body
    release(server, "grouped")
    assert server["cy"].result(wrong["id"])["report"]["verdict"] == "wrong_answer"
    assert HIDDEN_DATA not in "".join(all_seen_by(server["cy"], wrong["id"], "grouped"))


def test_hidden_verdicts_wait_for_ones_own_deadline(server):
    late, extended = (server[user].hand_in(FAILS_HIDDEN, "due") for user in ("ada", "bo"))
    assert (late["hidden_withheld"], late["report"]["verdict"]) == (False, "wrong_answer")
    assert (extended["hidden_withheld"], extended["report"]["verdict"]) == (True, "accepted")
    assert totals(server, "due") == {"ada": "1", "bo": "2", "cy": "0"}


def test_what_cannot_be_taken_is_refused_with_its_reason(server):
    ada, path = server["ada"], "/api/v1/assignments/files/submissions"
    for size in (101 << 10, 3 << 20):
        assert "100 KiB" in ada.send("#" * size, "files", status=413)["error"]
    body, kind = multipart({"sum.py": "#" * (1 << 20)})
    ada.request("POST", path, iter([body]), kind, 413)  # in chunks, without a length
    body, kind = multipart({"sum.py": RIGHT})
    for cut in (3, 44, 50):
        assert ada.request("POST", path, body[:-cut], kind, 400).json()["cause"] == "site_malformed"
    ada.request("POST", path, RIGHT, {"Content-Type": "text/plain"}, 400)
    assert ada.send({}, "files", status=400)["cause"] in ("site_no_files", "site_malformed")
    assert ada.send({"..": RIGHT}, "files", status=400)["cause"] == "site_bad_file_name"
    for count in (1001, 2001):
        files = {f"{i}.py": "" for i in range(count)}
        assert ada.send(files, "files", status=413)["cause"] == "site_too_many_files"
    twice = ada.post(path, {"code": RIGHT, "code_name": "sum.py"}, {"sum.py": WRONG}, 400)
    assert twice.json()["cause"] == "site_same_name"
    assert server.sql("SELECT * FROM submissions WHERE assignment = 'files' AND user = 'ada'") == []


def test_files_come_back_byte_for_byte_and_their_names_stay_text(server):
    files = {"sum.py": RIGHT.encode(), "empty.txt": b"", "<i>žluť.txt": b"\r\n--\r\n",
             "data/all.bin": bytes(range(256)) * 300}
    state = server["bo"].hand_in(files, "files")
    assert state["report"]["score"] == 4
    archive = zipfile.ZipFile(BytesIO(server["bo"].get(f"/submissions/{state['id']}/files").body))
    assert {name: archive.read(name) for name in archive.namelist()} == files
    assert "&lt;i&gt;žluť" in server["bo"].get(f"/submissions/{state['id']}").text


def test_changes_are_between_attempts_and_only_ones_own(server):
    ada = server["ada"]
    first = ada.hand_in("# same\n" + WRONG, "changes")["id"]
    ada.check("# only checked\n", "changes")
    second = ada.hand_in({"work.zip": zipped({"work/sum.py": "# same\n" + RIGHT})}, "changes")["id"]
    page = ada.get(f"/submissions/{second}/changes").text
    assert re.findall(r"<(del|ins)\b[^>]*>(.*)", page) == [("del", WRONG[:-1]), ("ins", RIGHT[:-1])]
    ada.get(f"/submissions/{first}/changes", 404)
    others = server["bo"].hand_in(RIGHT, "changes")["id"]
    ada.get(f"/submissions/{second}/changes?from={others}", 404)


def test_a_students_pages_are_all_in_their_language(server):
    cy = server["cy"]
    ids = [cy.hand_in(WRONG, "due")["id"], cy.check(RIGHT, "due")["id"]]
    data = (SUM_TASK, STAFF, ROSTER, RIGHT, "English hrvatski Python judge token grouped blind",
            "Climbing stairs")
    for path in ["/", "/account", "/nothing", "/assignments/due", f"/submissions/{ids[1]}/changes",
                 *(f"/submissions/{number}" for number in ids)]:
        page = cy.get(path, None, {"Accept-Language": PSEUDO}).text
        assert english_left_on_page(re.sub("[0-9a-f]{64}", "", page), *data) == [], path
    czech = {"Accept-Language": "de, cs;q=0.8, en;q=0.5"}
    assert "Úkoly" in cy.get("/", headers=czech).text
    assert "Zadaće" in cy.get("/", headers={**czech, "Cookie": "judge_language=hr"}).text


def test_the_same_files_get_the_grades_of_judge_grade(judge):
    wrong = RIGHT.replace("sum(", "1 + sum(")
    work = {
        "ada": {"sum.py": RIGHT,
                "trace.py": next((ROOT / "reference/trace").glob("*.py")).read_text()},
        "bo": {"all.zip": zipped({"hw/Sum.py": FAILS_HIDDEN, "__MACOSX/hw/._Sum.py": "x"})},
        "cy": {"sum.py": RIGHT.encode("utf-16"), "trace.py": "def trace(m): return m[0][0]"},
        "di": {"a/sum.py": RIGHT, "b/sum.py": wrong}, "ed": {"sum.py": "def ("},
        "fi": {"homework.zip": "not an archive"}, "gil": {}}
    policy = (f"deadline: {hours_ago(30)}, late: {{penalty: 15%, per: day}}, "
              "extensions: {cy: 1 day, ed: 1 week}, timezone: Europe/Prague")
    judge.write("course/lab/assignment.yaml", f"""
        tasks:
          - {{task: ../sum, weight: 7}}
          - {{task: {ROOT}/problems/trace, weight: 3, hand_in: trace.py}}
    """)
    judge.write("course/changes.csv", "student,task,add,set,comment\nbo,trace,,1.5,Seen on paper\n")
    write_course(judge, f"problem: lab, adjustments: changes.csv, {policy}",
                 roster="id,name\n" + "".join(f"{user},Name {user}\n" for user in work))
    roster = "id,name,submitted\n"
    with Server(judge) as server:
        for user, files in work.items():
            time = server[user].hand_in(files, "lab")["time"] if files else ""
            roster += f"{user},Name {user},{time}\n"
            for name, content in files.items():
                judge.write(f"class/{user}/{name}", content)
        served = server["teacher"].get("/api/v1/assignments/lab/grades.csv").body
    judge.run("grade", "course/lab", "class", "--out", "out", "--adjustments", "course/changes.csv",
              "--roster", judge.write("roster.csv", roster),
              "--policy", judge.write("policy.yaml", f"{{{policy}}}"), status=0)
    assert served.decode() == (judge.folder / "out/grades.csv").read_bytes().decode()
    assert b"ada,Name ada,7,3,7,10,3," in served and b"di,Name di,,,," in served


def test_changes_of_the_course_are_taken_up_and_broken_ones_shown(judge):
    write_course(judge)
    with Server(judge) as server:
        ada, teacher = server["ada"], server["teacher"]
        assert ada.hand_in(FAILS_HIDDEN)["report"]["score"] == 2
        judge.write("course/sum/task.yaml", SUM_TASK.replace("cases:", "cazes:"))
        wait_until(lambda: "task.yaml:3" in teacher.get("/").text)
        assert "cazes" not in ada.get("/").text
        assert ada.hand_in(RIGHT)["report"]["score"] == 4
        judge.write("course/sum/task.yaml", SUM_TASK.replace("points: 2", "points: 8"))
        wait_until(lambda: "course-error" not in teacher.get("/").text)
        assert totals(server)["ada"] == ""  # Her 4 points were of another maximum.
        assert ada.hand_in(RIGHT)["report"]["score"] == 10
        judge.write("course/sum/statement.md", "Add <b>two</b> numbers.")
        wait_until(lambda: "Add &lt;b&gt;two" in ada.get("/assignments/sum").text)
        judge.write("course/students.csv", "id,name\nbo,Bo\n")
        wait_until(lambda: ada.get("/api/v1/submissions/1", None).status == 401)


def test_a_judge_error_costs_no_attempt_and_is_graded_again(judge):
    write_course(judge, "problem: sum, attempts: 1")
    judge.write("course/sum/task.yaml", SUM_TASK + "    checker: {file: c.py, protocol: kattis}\n")
    judge.write("course/sum/c.py", "raise SystemExit(7)\n")
    with Server(judge) as server:
        failed = server["ada"].hand_in(RIGHT)
        assert failed["report"]["verdict"] == "judge_error" and totals(server)["ada"] == ""
        assert "0 of 1 used" in server["ada"].get("/assignments/sum").text
        server.stop()
        judge.write("course/sum/c.py", "raise SystemExit(42)\n")
        server.start()
        wait_until(lambda: totals(server)["ada"] == "4")
        server["ada"].send(RIGHT, status=403)


def test_one_student_cannot_hold_up_the_rest(judge):
    write_course(judge)
    with Server(judge) as server:
        ada, bo = server["ada"], server["bo"]
        slow = [ada.send(f"import time\ntime.sleep(1)\n{RIGHT}#{n}")["id"] for n in range(60)]
        assert bo.hand_in(RIGHT)["report"]["score"] == 4
        last = ada.get(f"/api/v1/submissions/{slow[-1]}").json()
        assert last["status"] == "queued" and last["place"] > 0
        assert "in the queue" in ada.get(f"/submissions/{slow[-1]}").text
        assert totals(server)["ada"] == ""


@pytest.mark.parametrize("tier", ["namespaces", "landlock"])
def test_no_run_sees_the_course_or_the_data(judge, tier):
    require_tier(judge, tier)
    write_course(judge)
    paths = [judge.folder / name for name in (
        "data/judge.sqlite", "course/course.yaml", "course/students.csv", "course/sum/task.yaml")]
    code = "".join(f"try: print(len(open('{path}', 'rb').read()))\nexcept OSError: pass\n"
                   for path in paths)
    # Otherwise no run could see this folder anyway.
    judge.write("config/judge/languages.yaml", f"python: {{readable: ['{judge.folder}']}}")
    with Server(judge, "--sandbox", tier) as server:
        assert server["ada"].hand_in(code + RIGHT)["report"]["score"] == 4
        source = f"open('{judge.folder}/ok.py')\n{RIGHT}"
        assert server["ada"].hand_in(source)["report"]["score"] == 4
