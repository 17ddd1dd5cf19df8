"""A notebook that is handed in for a Python task is graded by its code cells."""

import json
import zipfile

import pytest

SUM = 'hand_in: total\ncases: [{stdin: "1\\n2\\n", stdout: "3\\n"}]\n'
FUNCTION = ("function: {name: total, params: {x: int, y: int}, returns: int}\n"
            "cases: [{args: [1, 2], returns: 3}]\n")
READ = "a = int(input())\nb = int(input())"


def notebook(*cells, language="python", picture=""):
    def code(text):
        return {"cell_type": "code", "source": text.splitlines(keepends=True), "metadata": {},
                "outputs": [{"data": {"image/png": picture, "text/plain": "3"}}]}
    prose = {"cell_type": "markdown", "source": ["# Součet\n", "print(4)"]}
    return json.dumps({"cells": [prose, *map(code, cells)], "nbformat": 4,
                       "metadata": {"kernelspec": {"language": language}}}, indent=1).encode()


def check(judge, task, files):
    judge.write("task/task.yaml", task)
    for name, content in files.items():
        judge.write("work/" + name, content)
    return judge.check("./task", "work")


def test_only_python_in_code_cells_is_run(judge):
    report = check(judge, SUM, {"Untitled.ipynb": notebook(
        "%matplotlib inline\n!echo it's \\\n  here\nfiles = !ls\nlen?\npip install x",
        "%%bash\necho 4", "%%time\n" + READ, "", "  if a:\n    !ls\n  %time c = (7\n% 4)",
        "text = '''\n!kept\n'''\nprint(c if 'kept' == text[2:-1] and '#' not in text else 0)")})
    assert report["verdict"] == "accepted", report
    assert [note for note in report["notes"] if "Untitled.ipynb is a notebook" in note]


def test_a_crash_names_its_cell(judge):
    files = {"total.ipynb": notebook(READ, "%pwd\ndef add():\n  return a + c", "print(add())")}
    task = check(judge, SUM, files)["tasks"][0]
    for part in task["cases"][0], task["hints"][0]:
        assert (part["file"], part["cell"], part["line"]) == ("total.ipynb", 2, 3)
    text = judge.run("check", "./task", "work").stdout
    assert 'File "total.ipynb", cell 3, line 1' in text and "(cell 2, line 3)" in text
    assert "Hint (total.ipynb, cell 2, line 3)" in text and "total.py" not in text


def test_a_syntax_error_names_its_cell(judge):
    task = check(judge, SUM, {"total.ipynb": notebook(READ, "if a:\nprint(3)")})["tasks"][0]
    assert (task["verdict"], task["cell"], task["line"]) == ("compile_error", 2, 2)
    assert "on line 1 of cell 2" in task["message"] and "cell 2, line 2" in task["detail"]


def test_a_function_is_found_among_cells_that_try_it_out(judge):
    cells = notebook("from tools import add", "def total(x, y):\n  return add(x, y)",
                     "display(total(1, 1))", "print total(1, 2)")
    report = check(judge, FUNCTION, {"tools.py": "def add(x, y):\n  return x + y\n",
                                     "work.ipynb": cells})
    assert report["verdict"] == "accepted", report
    assert [note for note in report["notes"] if note.startswith("work.ipynb[4]:1")], report["notes"]


@pytest.mark.parametrize("name", ["total.py", "main.py"])
def test_a_source_file_comes_before_a_notebook(judge, name):
    report = check(judge, SUM, {name: "print(3)\n", "total.ipynb": notebook("print(4)")})
    assert (report["verdict"], report["tasks"][0]["file"]) == ("accepted", name)
    assert "ipynb" not in str(report["notes"])


@pytest.mark.parametrize("content", [notebook("print(3)")[:-9], notebook("print(3)", language="R"),
                                     b"[" * 100_000, b'{"cells": [{"cell_type": "code", '
                                     b'"source": [1]}]}'], ids=["cut", "R", "deep", "number"])
def test_what_is_no_python_notebook_is_named(judge, content):
    task = check(judge, SUM, {"total.ipynb": content})["tasks"][0]
    assert task["verdict"] == "missing" and "not a readable Python notebook" in task["message"]


def test_only_cells_and_lines_count_towards_a_notebooks_limit(judge):
    content = json.loads(notebook("print(3)", picture=[0] * 1_000_000))
    content["cells"] += [{}] * 300_000
    assert check(judge, SUM, {"total.ipynb": json.dumps(content)})["verdict"] == "accepted"
    content["cells"] += [{}] * 700_000
    assert check(judge, SUM, {"total.ipynb": json.dumps(content)})["verdict"] == "missing"


def test_a_task_in_another_language_takes_no_notebook(judge):
    task = check(judge, SUM + "languages: [c]\n", {"total.ipynb": notebook("print(3)")})["tasks"][0]
    assert task["verdict"] == "missing" and "Python is not accepted" in task["message"]


def test_notebooks_in_a_download_are_graded_shown_and_compared(judge):
    code = ("def digits(n):\n  found = []\n  while n > 0:\n    found.append(n % 10)\n"
            "    n //= 10\n  return found[::-1]\n")
    ending = "print(sum(digits(a)) + max(digits(b)) * len([k for k in range(b) if k % 2]))"
    files = {"Ann Ash_11": ("total.ipynb", notebook(READ, code, ending, picture="A" * 3_000_000)),
             "Bob Birch_12": ("total.py", f"{READ}\n{code}{ending}\n"),
             "Cy Cedar_13": ("total.ipynb", notebook(READ, "print(a + c)"))}
    judge.write("task/task.yaml", SUM)
    with zipfile.ZipFile(judge.folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for student, (name, content) in files.items():
            archive.writestr(f"{student}_assignsubmission_file/{name}", content)
    judge.run("grade", "./task", "class.zip", "--out", "out", status=0)
    judge.run("similarity", "class.zip", "--out", "alone", status=0)
    students = json.loads((judge.folder / "out/results.json").read_text())["students"]
    assert [one["verdict"] for one in students] == ["accepted", "accepted", "runtime_error"]
    for folder in "out", "alone":
        best = json.loads((judge.folder / folder / "similarity.json").read_text())["pairs"][0]
        assert {best["a"], best["b"]} == {one["id"] for one in students[:2]}
    page = next(path.read_text() for path in (judge.folder / "out/feedback").glob("*.html")
                if "NameError" in path.read_text())
    assert "cell_type" not in page and "# %% [2]" in page
    assert "print" in page.split("class=blamed>")[1].split("\n")[0]


def test_lint_and_rules_name_cells_and_take_nothing_for_their_seams(judge):
    cells = ["%%bash\n\necho 4", READ, "import math", "def add():\n    return math.floor(a + b)",
             "print(add());"]
    linted = SUM + "deduct: {lint: 50%}\n"
    assert check(judge, linted, {"total.ipynb": notebook(*cells)})["score"] == 1
    files = {"total.ipynb": notebook(*cells, "pass\nc=sorted([])")}
    finding, = check(judge, linted, files)["tasks"][0]["deductions"][0]["findings"]
    broken = check(judge, SUM + "rules: {forbid_names: [sorted]}\n", files)["tasks"][0]
    for part in finding, broken:
        assert (part["file"], part["cell"], part["line"]) == ("total.ipynb", 6, 2)
        assert "(cell 6, line 2)" in part["message"] and "total.py" not in part["message"]


def test_a_skipped_line_names_its_cell_in_the_readers_language(judge):
    cells = notebook("pass", "n = 1 // 0\ndef total(x, y): return n")
    check(judge, FUNCTION, {"total.ipynb": cells})
    text = judge.run("check", "./task", "work", "--locale", "cs", status=1).stdout
    assert "Řádek 1 buňky 2 byl při načítání" in text, text
