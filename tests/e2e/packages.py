"""Small Kattis packages and programs for them. The task is to double a number."""

DOUBLE = "print(2 * int(input()))\n"


def wrong_on(*numbers):
    return f"n = int(input())\nprint(2 * n + (n in {numbers!r}))\n"


def write_package(judge, settings="limits: {time_limit: 1}\n", cases=None, files=None, name="pkg"):
    """`cases` maps names under data/ to the number to double."""
    judge.write(f"{name}/problem.yaml", settings)
    for case, number in ({"sample/1": 1, "secret/1": 2} if cases is None else cases).items():
        judge.write(f"{name}/data/{case}.in", f"{number}\n")
        judge.write(f"{name}/data/{case}.ans", f"{2 * number}\n")
    for path, content in (files or {}).items():
        judge.write(f"{name}/{path}", content)


def check(judge, source, *args, problem="pkg", name="solution.py"):
    judge.write(name, source)
    return judge.check(problem, name, *args)


def cases_of(report):
    return report["tasks"][0]["cases"]
