"""The pages of a class of 300 with 10 tasks, in Chromium and on paper."""

import base64
import functools
import http.server
import re
import shutil
import subprocess
import threading

import pytest

import large_class as them
from browsing import CSS, Keys, names, press, show, texts
from classroom import Results, read_csv
from harness import BINARY, Judge
from large_class import id_of, name_of

EVERYONE = [name_of(i) for i in range(them.SIZE)]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """The output folder after a regrade with adjustments. The first overview is first.html."""
    judge = Judge(tmp_path_factory.mktemp("class"), BINARY.parent.parent / "test-cache")
    command = ["grade", *them.write_large_class(judge), "--out", "out"]
    judge.run(*command, status=3)
    shutil.copy(judge.folder / "out/index.html", judge.folder / "out/first.html")
    judge.write("out/adjustments.csv", them.ADJUSTMENTS)
    judge.run(*command, status=3)
    return judge.folder / "out"


@pytest.fixture(scope="module")
def site(out):
    """The address of the same folder on a web server."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=out)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(autouse=True)
def fresh_window(browser):
    resize(browser, 1280)
    browser.get("about:blank")
    yield
    assert [line for line in browser.get_log("browser") if "favicon" not in line["message"]] == []


def resize(browser, width):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})


def click(browser, selector):
    browser.find_element(CSS, selector).click()


def search(browser, text):
    """Enters the text all at once, as pasting does."""
    browser.execute_script("document.getElementById('search').select()")
    browser.execute_cdp_cmd("Input.insertText", {"text": text})
    return names(browser)


def page_of(number, folder="review"):
    return f"{folder}/{id_of(number)}.html"


def row_of(browser, number):
    return texts(browser, f"#grid tr:has(a[href='{page_of(number)}']) td")


def heading(browser):
    return texts(browser, "h1 bdi")[0]


def view_of(browser):
    return {"names": names(browser), **browser.execute_script("""
        const box = document.getElementById("rows");
        return {
          sort: [...document.querySelectorAll("[aria-sort]")].map(e => [e.cellIndex, e.ariaSort]),
          search: document.getElementById("search").value,
          verdict: document.getElementById("verdict").value,
          open: [...document.querySelectorAll("details[open]")].map(e => e.id),
          scroll: [scrollY, box.scrollLeft, box.scrollTop],
          focus: document.activeElement.tagName == "A" && document.activeElement.textContent};
        """)}


def is_in_view(browser, selector):
    """Whether both ends of the element are what the user sees at their places."""
    return browser.execute_script("""
        const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
        return [box.left + 2, box.right - 2].every(
          x => element.contains(document.elementFromPoint(x, (box.top + box.bottom) / 2)));
        """, selector)


def sheets_of(browser):
    """The text that lands on each sheet of A4."""
    if not shutil.which("pdftotext"):
        pytest.skip("poppler-utils is not installed")
    pdf = browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": 8.27, "paperHeight": 11.69})
    run = subprocess.run(["pdftotext", "-layout", "-", "-"], input=base64.b64decode(pdf["data"]),
                         capture_output=True, check=True)
    return run.stdout.decode().split("\f")[:-1]


def settle_in(browser):
    """Sorts by falling grade, searches, scrolls, and puts the focus on the 60th student."""
    resize(browser, 800)
    for _ in range(2):
        click(browser, "#grid thead th:nth-last-child(2) button")
    search(browser, "r")
    browser.find_element(CSS, "#verdict").send_keys("wrong")
    click(browser, "#notes summary")
    browser.execute_script("""
        document.querySelectorAll("#grid tbody tr:not([hidden]) a")[59].focus();
        document.getElementById("rows").scrollLeft = 120;
        """)
    view = view_of(browser)
    assert all(view["scroll"]) and 63 < len(view["names"]) < 200 and "notes" in view["open"]
    assert view["focus"] == view["names"][59]
    return view


@pytest.mark.parametrize("way", ["back", "link"])
@pytest.mark.parametrize("scheme", ["file", "http"])
def test_returning_keeps_the_sort_search_scroll_and_focus(browser, out, site, scheme, way):
    browser.get((out.as_uri() if scheme == "file" else site) + "/index.html")
    view = settle_in(browser)
    for _ in range(2):
        press(browser, Keys.ENTER)
        assert heading(browser) == view["focus"]
        if way == "back":
            browser.back()
        else:
            click(browser, "#overview")
        assert view_of(browser) == view
    browser.refresh()
    assert view_of(browser) == view


def test_back_restores_a_focus_that_the_browser_dropped(browser, site):
    browser.get(site + "/index.html")
    view = settle_in(browser)
    browser.execute_script("addEventListener('pagehide', () => document.activeElement.blur())")
    press(browser, Keys.ENTER)
    assert heading(browser) == view["focus"]
    browser.back()
    assert view_of(browser) == view


def test_next_and_previous_follow_the_order_of_the_overview(browser, out):
    show(browser, out / "index.html")
    view = settle_in(browser)
    order = view["names"]
    press(browser, Keys.ENTER)
    click(browser, "#previous")
    assert heading(browser) == order[58]
    for position in range(59, 63):
        press(browser, "n")
        assert heading(browser) == order[position]
    assert texts(browser, "#position") == [f"63 of {len(order)}"]
    browser.find_element("link text", "What the student sees").click()
    assert browser.find_elements(CSS, "nav, script") == []
    browser.back()
    click(browser, ".tasks a")
    click(browser, "#overview")
    assert {**view_of(browser), "scroll": view["scroll"]} == {**view, "focus": order[62]}
    assert is_in_view(browser, "a:focus")


def test_next_stops_at_the_end_of_a_shared_mistake_and_stays_on_its_task(browser, out):
    show(browser, out / "index.html")
    group = browser.find_element("xpath", "//details[contains(summary, 'CPU time')]")
    group.find_element(CSS, "summary").click()
    group.find_element(CSS, ".names a").click()
    assert browser.find_elements(CSS, "#previous[href]") == []
    for number in them.LOOPS:
        assert heading(browser) == name_of(number) and is_in_view(browser, "#task-4 h2")
        press(browser, "n")
    assert heading(browser) == name_of(them.LOOPS[-1])


def test_a_page_opened_on_its_own_follows_the_roster(browser, out):
    browser.get((out / page_of(5)).as_uri() + "#trail=%7B%22view")
    click(browser, "#next")
    assert heading(browser) == name_of(6)
    click(browser, "#overview")
    assert names(browser) == EVERYONE


@pytest.mark.parametrize("width", [390, 800, 1280])
def test_the_name_and_the_grade_stay_in_view(browser, out, width):
    resize(browser, width)
    show(browser, out / "index.html")
    assert browser.execute_script("return document.documentElement.scrollWidth") <= width
    row = "#grid tbody tr:nth-child(266)"
    for left in (0, 200, 10000):
        browser.execute_script("""
            document.getElementById("students").scrollIntoView();
            const box = document.getElementById("rows");
            box.scrollTo(arguments[1], document.querySelector(arguments[0]).offsetTop - 200);
            """, row, left)
        for cell in (f"{row} th", f"{row} .total", "#grid thead th:nth-last-child(2)"):
            assert is_in_view(browser, cell), (cell, left)
    for folder in ("review", "feedback"):
        show(browser, out / page_of(them.LONG_SOURCE, folder))
        assert browser.execute_script("scrollTo(0, 900); return scrollY") > 300
        assert is_in_view(browser, "h1") and is_in_view(browser, ".grade")


def test_the_printed_overview_has_every_name_with_its_grade(browser, out):
    show(browser, out / "index.html")
    sheets = sheets_of(browser)
    totals = Results(out, None).totals
    for number in set(range(them.SIZE)) - {227, 265}:  # right to left, and on several lines
        row = re.compile(rf"(?m)^ *{name_of(number)} .* {totals[id_of(number)]}\b")
        assert any(row.search(sheet) and "Grade" in sheet for sheet in sheets), name_of(number)
    # Each of these is collapsed on screen, the last within another.
    for text in ("ZeroDivisionError", "Nothing could be run (missing)", "Settled by your"):
        assert text in "".join(sheets)
    assert re.search(r'expected "20", got "11"\s+standard input', "".join(sheets))


@pytest.mark.parametrize("folder, boards", [("review", "ABCDE"), ("feedback", "ABC")])
def test_printing_cuts_no_line_splits_no_board_and_hides_nothing(browser, out, folder, boards):
    show(browser, out / page_of(them.LONG_SOURCE, folder))
    assert len(browser.find_elements(CSS, ".case[open] .board")) == 2
    sheets = sheets_of(browser)
    assert len(sheets) > 3
    for sheet in sheets:
        assert re.search(rf"{name_of(them.LONG_SOURCE)} .* 54 */ 60", sheet)
    for letter in boards:
        [sheet] = [sheet for sheet in sheets if re.search(rf"\b{letter}\d\d", sheet)]
        assert sheet.count(f"{letter}00") == sheet.count(f"{letter}19") == 8
    printed = ["".join(sheet.split()) for sheet in sheets]
    for line in them.draw_the_board(them.LONG_SOURCE).splitlines():
        assert any("".join(line.split()) in sheet for sheet in printed), line


def test_search_finds_one_name_however_it_is_typed(browser, out):
    spellings = {
        11: ["lukasz", "ŁUKASZ"], 47: ["Soren", "soeren ravnkaer"], 83: ["dukic", "Djukic"],
        119: ["yildiz", "YILDIZ"], 155: ["weiss", "joerg", "Weiß"], 264: ["ivan"],
        191: ["O'Brien", "obrien", "o brien", "O’Brien"], 263: ["Ted", "marlowe, ted", "s1263"],
        227: [them.PERSIAN, them.PERSIAN.replace("\u200c", "")]}
    show(browser, out / "index.html")
    for number, typed in spellings.items():
        for text in typed:
            assert search(browser, text) == [name_of(number)], text


def test_search_reads_remarks_but_no_tooltips(browser, out):
    show(browser, out / "index.html")
    assert search(browser, "late") == [name_of(them.LATE), name_of(them.EXTENDED)]
    assert search(browser, "accepted") == [] and texts(browser, "#shown") == ["0 of 300"]
    search(browser, " ")
    browser.find_element(CSS, "#verdict").send_keys("time limit")
    assert names(browser) == [name_of(i) for i in them.LOOPS]


def test_a_persian_name_stays_intact(browser, out):
    show(browser, out / "index.html")
    assert them.PERSIAN in names(browser)
    show(browser, out / page_of(227, "feedback"))
    assert heading(browser) == them.PERSIAN and them.PERSIAN in browser.title
    for table in ("grades.csv", "roster-filled.csv"):
        assert [id_of(227), them.PERSIAN] in [row[:2] for row in read_csv(out / table)]
    assert Results(out, None).students[id_of(227)]["name"] == them.PERSIAN


def test_shared_mistakes_count_everyone_with_the_same_result(browser, out):
    show(browser, out / "index.html")
    groups = browser.execute_script("""
        return [...document.querySelectorAll("#mistakes details:has(> .names)")].map(group => [
          group.querySelector("summary").textContent,
          [...group.querySelectorAll(".names a")].map(link => link.textContent)]);
        """)
    expected = [
        ("running-total: empty returned None", them.RETURNS_NONE),
        ("running-total: empty returned a string", them.RETURNS_TEXT),
        ("running-total: several expected 6, got 5",
         [*them.DROPS_THE_FIRST, *them.ALSO_FAILS_EMPTY]),
        ("running-total: empty expected 0, got -1", them.ALSO_FAILS_EMPTY),
        ("mean-of-a-list: empty raised ZeroDivisionError", them.DIVIDES_BY_ZERO),
        ("collatz-steps: of 1 used more than", them.LOOPS),
        ("collatz-steps: of 7", them.GIVES_UP),
        ('row 20 is "A19 A19 A19 A19"', [*them.WRONG_IN_ONE_ROW, them.LONG_SOURCE]),
        ('row 20 is "A19 # A19 A19"', them.WRONG_IN_TWO_ROWS),
        *((f"{task}: of 10", them.adds_instead(factor)) for task, factor in them.MULTIPLES.items())]
    assert len(groups) == len(expected)
    for words, numbers in expected:
        [(title, students)] = [group for group in groups if words in group[0]]
        assert title.startswith(f"{len(numbers)} students ")
        assert students == [name_of(i) for i in numbers]
    assert [len(students) for _, students in groups[:3]] == [51, 40, 32]
    assert texts(browser, "#rarer > summary") == ["3 more mistakes, of at most 4 students each"]


def test_skipped_cases_were_not_tried_and_a_cut_list_says_so(browser, out):
    show(browser, out / "index.html")
    hardest = dict(zip(texts(browser, "#hardest li > span"), texts(browser, "#hardest small")))
    assert hardest["collatz-steps: of 1"] == "6 of 294 failed"
    assert hardest["collatz-steps: of 7"] == "5 of 288 failed, 6 not tried"
    assert "10 of the 17 cases that someone failed" in texts(browser, "#hardest .note")[0]
    show(browser, out / page_of(them.LOOPS[0]))
    assert texts(browser, "#task-4 summary")[1:] == ["2 cases not tried"]


def test_an_adjusted_task_shows_both_scores(browser, out):
    show(browser, out / "index.html")
    row = row_of(browser, them.ADJUSTED)
    assert (row[0], row[10]) == ("✎ 4 (0)", "58")
    assert row_of(browser, them.BREAKS_THE_CHECKER)[9:11] == ["✎ 1 (!)", "55"]
    for _ in range(2):
        click(browser, "#grid thead th:nth-child(2) button")
    assert names(browser)[0] == name_of(them.CORRECTED)
    for folder in ("review", "feedback"):
        show(browser, out / page_of(them.ADJUSTED, folder))
        assert texts(browser, ".task .points")[:2] == ["adjusted; the tests gave 0 4 / 6", "6 / 6"]


@pytest.mark.parametrize("number, deadline, time, grade", [
    (them.LATE, "2026-03-01 23:59", "2026-03-03 08:30", 48),
    (them.EXTENDED, "2026-03-04 23:59 (extended)", "2026-03-05 12:15", 54)])
def test_a_penalty_shows_how_it_came_about(browser, out, number, deadline, time, grade):
    show(browser, out / page_of(number, "feedback"))
    assert texts(browser, ".grade") == [f"{grade} / 60"]
    assert texts(browser, ".lateness li") == [
        f"Deadline: {deadline}", f"Time of hand-in: {time}",
        "Rate: 10% of the points earned for each period of 1 day begun, and at most 50% of the "
        "points earned"]


def test_a_short_row_marks_the_missing_cell(browser, out):
    show(browser, out / page_of(them.SHORT_ROW, "feedback"))
    marked = browser.execute_script("""
        return [...document.querySelectorAll(".case[open] .board")].map(board =>
          [...board.querySelectorAll(".first, .gap, td:has(mark)")].map(
            cell => [cell.parentNode.rowIndex, cell.cellIndex, cell.textContent]));
        """)
    assert marked == [[[2, 3, "A02"]], [[2, 3, ""]]]


def label(number):
    return f"{name_of(number)} ({id_of(number)})"


def test_the_overview_shows_whose_grades_changed(browser, out):
    show(browser, out / "first.html")
    assert browser.find_elements(CSS, "#changes") == []
    show(browser, out / "index.html")
    changed = {them.ADJUSTED: "54 → 58", them.CORRECTED: "54 → 60", them.UNREADABLE: "0 → 21",
               them.BREAKS_THE_CHECKER: "no grade → 55"}
    assert texts(browser, "#changed li") == [f"{label(i)} {how}" for i, how in changed.items()]
    assert search(browser, "changed") == [name_of(i) for i in changed]


def test_an_item_leaves_the_attention_list_once_its_grade_is_set(browser, out):
    settled = [label(them.UNREADABLE), label(them.BREAKS_THE_CHECKER)]
    show(browser, out / "first.html")
    assert set(texts(browser, "#attention a")) == {*settled, label(them.ALSO_UNREADABLE)}
    show(browser, out / "index.html")
    assert texts(browser, "#attention a") == [label(them.ALSO_UNREADABLE)]
    assert texts(browser, "#settled a") == settled
