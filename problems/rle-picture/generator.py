import string
from typing import Iterator

from judge_kit import Draw, Input

SYMBOLS = string.punctuation + string.ascii_letters


def encoded(lines: list[str]) -> Input:
    return {"files": {"encoded.txt": lines}}


def generate(draw: Draw) -> Input:
    def token() -> str:
        symbol = draw.choice(SYMBOLS if draw.chance(0.3) else "#s*S")
        return f"{symbol}{draw.integer(1, 200 if draw.chance(0.05) else 12)}"

    return encoded(draw.many(lambda: " ".join(draw.many(token, 1, 8)), 1, 10))


VISIBLE = {
    "a house": ["s2 /1 \\1", "s1 /1 s2 \\1", "s1 |1 _2 |1"],
    "one character": ["*1"],
    "spaces inside a line": ["#2 s3 #2"],
}
HIDDEN = {
    "one column": ["a1", "b1", "c1"],
    "counts with a zero": ["x10 y20", "z100"],
    "counts of three digits": ["-123 +1", "s101 .200"],
    "a capital letter": ["S3 s2 S1"],
    "a line of spaces": ["#3", "s3", "#3"],
    "spaces come first": ["s4", "s2 o1"],
    "spaces at the end of a line": ["@2 s5", "@1 s1"],
    "neighbouring runs of one character": ["=2 =3 s1 s2 =1"],
    "a character comes back": ["a2 b1 a3 b4"],
    "equal lines": ["%4 s1 %1"] * 3,
    "lines of different lengths": ["^1", "^7", "^3 v2"],
    "every character": [" ".join(f"{c}2" for c in SYMBOLS[i:i + 20]) for i in range(0, 84, 20)],
    "most lines": [f"s{n} *{n % 3 + 1}" for n in range(1, 51)],
    "longest line": [" ".join(f"{c}200" for c in "<>" * 10)],
}


def cases() -> Iterator[Input]:
    for name, lines in (VISIBLE | HIDDEN).items():
        yield {"name": name, "hidden": name in HIDDEN, **encoded(lines)}
