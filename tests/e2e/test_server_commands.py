"""`judge submit`, and what `serve` and `token` say to a mistake."""

import json
import re

import pytest

from harness import ROOT
from pseudo_locale import PSEUDO, english_left
from serving import FAILS_HIDDEN, RIGHT, STAFF, WRONG, Server, wait_until, write_course
from test_task_files_schema import SCHEMAS, faults


def test_submit_has_the_report_and_exit_codes_of_check(judge):
    write_course(judge, "problem: sum, attempts: 3")
    with Server(judge) as server:
        page = f"{server.url}/assignments/sum"
        env = {"JUDGE_TOKEN": server.token("ada"), "no_proxy": "*"}
        judge.write("work/sum.py", WRONG)
        sent = judge.run("submit", page + "#hand-in", "work", env=env, status=1)
        local = judge.run("check", "course/sum", "work", status=1).stdout
        assert sent.stdout == re.sub(r"\n.*\n.* check course/sum .*\n", "", local) != local
        assert re.search(r"digest [0-9a-f]{64}\nhttp.*/submissions/1\n", sent.stderr)

        judge.write("work/sum.py", FAILS_HIDDEN)
        judge.run("submit", page, "work/sum.py", "--check", env=env, status=0)
        report = judge.run("submit", page, "work/sum.py", "--format", "json", env=env, status=1)
        assert json.loads(report.stdout)["score"] == 2
        judge.write("work/sum.py", RIGHT)
        judge.run("submit", page, "work", "--format", "junit", "-o", "j.xml", env=env, status=0)
        assert 'failures="0"' in (judge.folder / "j.xml").read_text()

        for url, token, words in [(page, env["JUDGE_TOKEN"], "all 3 attempts"),
                                  (page, "expired", "/account"), (page, "", "JUDGE_TOKEN"),
                                  (page + "x", env["JUDGE_TOKEN"], "no such page"),
                                  (server.url, env["JUDGE_TOKEN"], "not an assignment's page")]:
            run = judge.run("submit", url, "work", env={**env, "JUDGE_TOKEN": token}, status=2)
            assert words in run.stderr
            said = judge.run("submit", url, "work", "--locale", PSEUDO,
                             env={**env, "JUDGE_TOKEN": token}).stderr
            assert english_left(re.sub(r"http\S+", "", said), "judge JUDGE_TOKEN") == [], said

        second = judge.run("serve", "course", "--data", "data", "--listen", "0", status=2)
        assert "another server" in second.stderr
        taken = judge.run("serve", "course", "--listen", server.address, status=2)
        assert "cannot listen" in taken.stderr


def test_submit_says_that_a_hand_in_is_late(judge):
    write_course(judge, "problem: sum, deadline: 2020-01-01, late: {penalty: 10%}, "
                        "extensions: {bo: 2999-01-01}")
    judge.write("sum.py", RIGHT)
    with Server(judge) as server:
        for user, options, is_late in [("ada", [], True), ("ada", ["--check"], False),
                                       ("bo", [], False)]:
            run = judge.run("submit", f"{server.url}/assignments/sum", "sum.py", *options, status=0,
                            env={"JUDGE_TOKEN": server.token(user), "no_proxy": "*"})
            assert ("late by" in run.stderr) == is_late


def test_the_teacher_is_told_of_hand_ins_whose_assignment_changed_its_id(judge):
    write_course(judge)
    with Server(judge) as server:
        assert "new, empty data" in server.printed
        server["ada"].hand_in(RIGHT)
    for keys, is_told in [("problem: sum, id: total", True), ("problem: sum", False)]:
        write_course(judge, keys)
        with Server(judge) as server:
            assert "new, empty data" not in server.printed
            for page in ("/", "/gradebook"):
                assert ("<code>id: sum</code>" in server["teacher"].get(page).text) == is_told


@pytest.mark.parametrize("options, words", [
    ("--sandbox none", "without a sandbox"),
    ("--listen everywhere", "no IP address"),
    ("--user-header X-User", "--proxy"),
    ("--proxy gateway", "no IP address"),
    ("--url https://judge.invalid/course", "without a path"),
])
def test_wrong_options(judge, options, words):
    write_course(judge)
    listen = [] if "--listen" in options else ["--listen", "0"]
    assert words in judge.run("serve", "course", *listen, *options.split(), status=2).stderr


@pytest.mark.parametrize("assignments, words", [
    (["problem: sum, atempts: 3"], "Did you mean 'attempts'"),
    (["problem: nothing"], "course.yaml:10"),
    (["problem: sum", "problem: ./sum"], "the id 'sum' is taken"),
    (["problem: sum, opens: 2026-10-02, deadline: 2026-10-01"], "opens after its deadline"),
    (["problem: sum, deadline: 01/02/2026"], "date_order"),
    (["problem: sum, hidden_verdicts: after-deadline"], "no deadline"),
    (["problem: sum, deadline: 2026-10-01, extensions: {adda: 1 day}"], "Did you mean 'ada'"),
    (["problem: sum, counts: combined"], "best, last or first"),
])
def test_mistakes_in_the_course(judge, assignments, words):
    write_course(judge, *assignments)
    assert words in judge.run("serve", "course", "--listen", "0", status=2).stderr


def test_token_needs_no_server_and_no_problem(judge):
    write_course(judge, "problem: nothing")
    assert len(judge.run("token", "course/course.yaml", "cy", status=0).stdout) == 41
    assert (judge.folder / "course/judge-data").stat().st_mode & 0o077 == 0
    assert "Did you mean 'ada'" in judge.run("token", "course", "adda", status=2).stderr
    judge.write("course/students.csv", "id,name\nada,Ada Quillon\nada,Ada Verrin\n")
    assert "students.csv:3" in judge.run("token", "course", "ada", status=2).stderr


def test_data_of_a_later_judge_is_left_alone(judge):
    write_course(judge)
    server = Server(judge)
    server.token("ada")
    server.sql("PRAGMA user_version = 999")
    run = judge.run("serve", "course", "--data", "data", "--listen", "0", status=2)
    assert "a later judge" in run.stderr
    judge.run("backup", "course", "--data", "data", "--out", "copy", status=0)


def test_the_schema_and_the_manual_have_the_keys_of_the_reader():
    source = (ROOT / "judge/service/course/course_file.cpp").read_text()
    read = {key for keys in re.findall(r"with_keys\(\s*\{(.*?)\}", source, re.DOTALL)
            for key in re.findall(r'"(\w+)"', keys)}
    top = SCHEMAS["course.json"]["properties"]
    maps = [top, top["limits"]["properties"], top["staff"]["items"]["properties"],
            top["assignments"]["items"]["properties"]]
    assert {key for keys in maps for key in keys} == read
    manual = (ROOT / "docs/server.md").read_text()
    assert [key for key in read if not re.search(rf"\b{key}[`:]", manual)] == []
    assert faults("course.json", (ROOT / "testdata/example-course/course.yaml").read_text()) == []
    assert faults("course.json", STAFF + "assignments: [{problem: a, late: {per: day, x: 1}}]")


def test_the_server_makes_the_prebuilts_of_the_languages_that_its_course_names(judge):
    shell = {"name": "Shell", "extensions": [".sh"], "tool": "sh", "self_test": "echo 3",
             "prepare": {"after": 100, "command": ["{tool}", "-c", ">made"], "keep": ["made"]},
             "run": "{tool} {main} {prepared}/made"}
    for name, keys in {"any": {}, "named": {"languages": ["shell"]}}.items():
        judge.write(f"course/{name}/languages.yaml", json.dumps({"shell": shell}))
        judge.write(f"course/{name}/task.yaml", json.dumps({"cases": [{"stdout": "1"}], **keys}))
    write_course(judge, "problem: any")
    with Server(judge, "--verbose", env={"JUDGE_CACHE": str(judge.folder / "cache")}) as server:
        wait_until(lambda: "toolchains are prepared" in server.log.read_text())
        assert "toolchain aid" not in server.log.read_text()
        write_course(judge, "problem: any", "problem: named")
        wait_until(lambda: re.search("(?s)toolchain aid.*are prepared", server.log.read_text()))
        first = server["ada"].check({"a.sh": "echo $#"}, "named")
        assert first["report"]["verdict"] == "accepted"
