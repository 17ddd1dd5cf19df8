"""A small task, classes for it, and the results of grading them. All students are invented."""

import csv
import io
import json
import zipfile

TASK = """
    title: Sum
    hand_in: main.py
    limits: {time: 0.5s, output: 64KiB}
    cases:
      - {name: small, stdin: "1 2\\n", stdout: "3\\n", points: 4}
      - {name: large, stdin: "70001 90002\\n", stdout: "160003\\n", points: 6, hidden: true}
    """
RIGHT = "print(sum(map(int, input().split())))\n"  # 10 points
PARTLY = "print(3)\n"  # 4 points
WRONG = "print('none')\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def read_csv(path, delimiter=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


class Results:
    def __init__(self, folder, run):
        self.folder = folder
        self.run = run
        self.json = json.loads((folder / "results.json").read_text())
        self.students = {student["id"]: student for student in self.json["students"]}
        header, *rows = read_csv(folder / "grades.csv")
        self.rows = [dict(zip(header, row, strict=True)) for row in rows]
        self.totals = {row["id"]: row["total"] for row in self.rows}


def write_class(judge, files, packed=False):
    """Writes the task unless there is one, and the class. Returns the class's path."""
    if not (judge.folder / "sum").exists():
        judge.write("sum/task.yaml", TASK)
    if packed:
        return judge.write("class.zip", zipped(files))
    for name, content in files.items():
        judge.write(f"class/{name}", content)
    return judge.folder / "class"


def grade(judge, path, *args, out="out", status=0, **options):
    run = judge.run("grade", "sum", path, "--out", out, *args, status=status, **options)
    return Results(judge.folder / out, run)


def files_below(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}
