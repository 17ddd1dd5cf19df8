"""What staff do on the server, without a browser. test_staff_browser.py has the pages."""

import csv
import io
import json
import re
import zipfile

import pytest

from marking import MARKUP, regrade, release, table, totals
from serving import (FAILS_HIDDEN, HIDDEN_DATA, RIGHT, SUM_TASK, WRONG, Server, wait_until,
                     write_course)

ADA, BO, CY = "Ada Quillon", "Bo Verrin", "Cy Žlutavý"
# The hidden case expects what FAILS_HIDDEN prints.
MISTAKEN_TASK = SUM_TASK.replace("731906", "99")


def text_of(page, start=""):
    return " ".join(re.sub(r"<[^>]*>", " ", page[page.index(start):]).split())


def correct(server, task, assignment="sum"):
    def version():
        return server["teacher"].get(f"/assignments/{assignment}/regrade", headers={
            "Accept": "application/json"}).json()["revision"].split()[0]
    before = version()
    server.judge.write("course/sum/task.yaml", task)
    wait_until(lambda: version() != before)


def finish(server, number, step="publish", status=303):
    server["teacher"].post("/assignments/sum/regrade", {"step": step, "regrade": number},
                           status=status)


def test_a_regrade_changes_nothing_until_it_is_published(judge):
    write_course(judge)
    judge.write("course/sum/task.yaml", MISTAKEN_TASK)
    with Server(judge) as server:
        ada, teacher = server["ada"], server["teacher"]
        number = ada.hand_in(RIGHT)["id"]
        server["bo"].hand_in(FAILS_HIDDEN)
        server["cy"].hand_in(WRONG)
        seen = ada.get(f"/api/v1/submissions/{number}").json()
        before = {ADA: "2", BO: "4", CY: "1"}
        assert "2 / 4" in text_of(teacher.get("/assignments/sum/students/ada").text)
        assert "<b>2</b> / 4" in teacher.get("/assignments/sum/overview").text  # the median
        correct(server, SUM_TASK)
        assert "the problem has changed" in teacher.get("/").text

        page, first = regrade(server, "sum")
        changes = text_of(page, "id=changes")
        assert f"{ADA} (ada) 2 / 4 4 / 4" in changes and "Žlutavý" not in changes
        assert f"{BO} (bo) 4 / 4 2 / 4 ▼ lower" in changes
        assert "is not published" in teacher.get(f"/submissions/{number}/regraded").text
        assert totals(server, "sum") == before
        assert ada.get(f"/api/v1/submissions/{number}").json() == seen
        finish(server, first, "discard")
        finish(server, first, status=409)

        # A further correction overtakes a regrade, and a restart loses none.
        _, second = regrade(server, "sum")
        correct(server, SUM_TASK.replace("points: 2", "points: 8"))
        finish(server, second, status=409)
        page, third = regrade(server, "sum")
        assert f"{CY} (cy) 1 / 4 1 / 10" in text_of(page, "id=changes")
        server.stop()
        server.start()
        finish(server, third)
        assert totals(server, "sum") == {ADA: "10", BO: "2", CY: "1"}
        assert ada.get(f"/api/v1/submissions/{number}").json()["report"]["score"] == 10
        assert "<b>2</b> / 10" in teacher.get("/assignments/sum/overview").text
        assert "the problem has changed" not in teacher.get("/").text
        log = text_of(teacher.get("/log").text)
        assert f"teacher sum {ADA} (ada) regrade 2 / 4 → 10 / 10" in log
        assert "the course&#39;s files sum edit problem: version" in log.replace("'", "&#39;")


def test_results_of_cases_that_are_gone_are_shown_under_no_other_case(judge):
    write_course(judge)
    with Server(judge) as server:
        for student in ("ada", "bo", "cy"):
            server[student].hand_in(WRONG)
        teacher, pages = server["teacher"], "/assignments/sum/"
        assert "negative" in teacher.get(pages + "mistakes").text
        correct(server, 'hand_in: sum.py\ncases: [{name: small, stdout: "3", points: 2}, '
                        '{name: novel, stdout: "4", points: 2}]')
        for page in ("overview", "mistakes"):
            assert "novel" not in teacher.get(pages + page).text
        for page in ("exports", "students/ada", "similarity.html"):
            teacher.get(pages + page)
        assert totals(server, "sum") == {ADA: "1", BO: "1", CY: "1"}


def test_a_regrade_that_the_judge_fails_on_takes_no_grade_away(judge):
    write_course(judge)
    with Server(judge) as server:
        server["ada"].hand_in(RIGHT)
        judge.write("course/sum/c.py", "raise SystemExit(7)\n")
        correct(server, SUM_TASK + "    checker: {file: c.py, protocol: kattis}\n")
        page, number = regrade(server, "sum")
        assert "The judge failed on 1 hand-in" in page and "0 grades would change" in page
        finish(server, number)
        assert totals(server, "sum")[ADA] == "4"
        assert "the problem has changed" in server["teacher"].get("/").text

        server["bo"].hand_in(RIGHT)
        for reader, is_told in [("teacher", True), ("ta-a", True), ("ta-b", False)]:
            assert ("id=judge-errors" in server[reader].get("/").text) == is_told


@pytest.fixture
def server(judge):
    write_course(judge, "problem: sum, deadline: 2020-03-01 23:59, late: {penalty: 50%}, "
                        "hidden_verdicts: on-release",
                 roster=f"id,name,email,section\nada,{ADA},ada@example.org,A\n"
                        f"bo,={MARKUP},,A\ncy,{CY},cy@example.org,B\n")
    with Server(judge) as running:
        yield running


def test_an_extension_is_given_logged_and_taken_back(server):
    teacher, path = server["teacher"], "/assignments/sum/students/ada"
    server["ada"].hand_in(RIGHT)

    def extend(until, status=303):
        teacher.post(f"{path}/extension", {"until": until}, status=status)
        overview = text_of(teacher.get("/assignments/sum/overview").text)
        assert f"Median {totals(server, 'sum')[ADA]} / 4" in overview
        return totals(server, "sum")[ADA]

    assert extend("soon", 400) == extend("2020-02-01", 400) == "2"
    assert extend(" 31.12.2999 ") == "4"
    assert "2020-03-01 23:59 (2 / 4) → 2999-12-31 23:59 (4 / 4)" in teacher.get(path).text
    assert extend("") == "2"


def test_a_students_view_is_what_they_get(server):
    number = server["ada"].hand_in(FAILS_HIDDEN)["id"]

    def compare():
        for path in ("/", "/assignments/sum", f"/submissions/{number}"):
            viewed = server["ta-a"].get(f"{path}?as=ada").text
            own = server["ada"].get(path).text
            assert HIDDEN_DATA not in re.sub(r"[0-9a-f]{16,}", "", viewed)
            assert text_of(viewed, "<header class=top") == text_of(own, "<header class=top")
        return viewed

    assert "id=withheld" in compare()
    release(server, "sum")
    assert "id=withheld" not in compare()
    server["teacher"].post("/assignments/sum/release", {"released": "no"}, status=303)
    assert "id=withheld" in compare()
    server["teacher"].get(f"/submissions/{number}?as=bo", 404)
    server["ta-a"].get("/?as=teacher", 404)


def test_links_let_each_person_in_once(server):
    teacher = server["teacher"]

    def links(who):
        body = teacher.post("/people/links", {"who": who}, status=200).body.decode("utf-8-sig")
        return {row["id"]: row for row in csv.DictReader(io.StringIO(body))}

    def use(link, status):
        server.nobody.post(link.removeprefix(server.url),
                           {"password": "correct horse", "again": "correct horse"}, status=status)

    first = links("uninvited")
    assert list(first) == ["ta-a", "ta-b", "ada", "bo", "cy"]
    assert first["ada"]["email"] == "ada@example.org" and not first["bo"]["name"].startswith("=")
    assert links("uninvited") == {}
    use(first["ada"]["link"], 303)
    second = links("all")
    assert "ada" not in second
    use(first["cy"]["link"], 404)
    use(second["cy"]["link"], 303)
    use(re.search(r"id=link>(.*?)<", teacher.post("/people/ada/link", status=200).text)[1], 303)
    page = teacher.get("/people").text
    assert page.count("has a password") == 2 and "<img src=x" not in page


def test_exports_are_the_files_of_judge_grade_for_ones_own_students(server, judge):
    roster = "id,name,submitted\n"
    for user, name, source in [("ada", ADA, RIGHT), ("bo", f"={MARKUP}", WRONG),
                               ("cy", CY, FAILS_HIDDEN)]:
        roster += f"{user},{name},{server[user].hand_in(source)['time']}\n"
        judge.write(f"class/{user}/sum.py", source)
    judge.run("grade", "course/sum", "class", "--out", "out", "--roster",
              judge.write("roster.csv", roster), "--policy", judge.write(
                  "policy.yaml", "{deadline: 2020-03-01 23:59, late: {penalty: 50%}, "
                                 "timezone: Europe/Prague}"), status=0)

    def exported(reader):
        archive = server[reader].get("/assignments/sum/exports/all.zip").body
        return zipfile.ZipFile(io.BytesIO(archive))

    out, whole = judge.folder / "out", exported("teacher")
    assert whole.namelist() == sorted(str(path.relative_to(out)) for path in out.rglob("*")
                                      if path.is_file() and ".judge" not in path.parts)
    assert whole.read("grades.csv") == (out / "grades.csv").read_bytes()
    filled = table(server["teacher"], "/assignments/sum/exports/roster-filled.csv")
    assert [list(row.values())[4] for row in filled] == ["2", "0.5", "1"]

    own = exported("ta-b")
    assert [one["id"] for one in json.loads(own.read("results.json"))["students"]] == ["cy"]
    assert not any(b"Quillon" in own.read(name) for name in own.namelist())
    server["ta-b"].get("/assignments/sum/exports/roster-filled.csv", 404)
    for path in ("overview", "similarity.html", "students/bo", "log"):
        assert "<img src=x" not in server["teacher"].get(f"/assignments/sum/{path}").text
