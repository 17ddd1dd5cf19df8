import string
from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls
from pictures import draw_picture, scattered


def generate(draw: Draw) -> Input:
    height, width, background = draw.size(1, 20), draw.size(1, 20), draw.choice(" AA")
    return {"args": [draw_picture(draw, height, width, background, "BCDE   ")]}


def cases() -> Iterator[Input]:
    return named_calls({
        "words of two letters": [["GO", "O "]],
        "a repeated word": [["HA HA"]],
        "wider than tall": [["CAT S", "O ODD"]],
    }, {
        "one letter": [["A"]],
        "one space": [[" "]],
        "only spaces": [["   ", "   "]],
        "single letters": [["A B", " C ", "D E"]],
        "one row": [[" ONE  A TWO"]],
        "one column": [list("UP I DOWN ")],
        "no spaces": [["ABC", "DEF", "GHI"]],
        "taller than wide": [["AB", "C ", " D", "EF", "GH"]],
        "the order of words down": [["  X", "  Y", "A  ", "B Z", "  W"]],
        "words do not wrap": [["  AB", "CD  ", "E  F", "G  H"]],
        "equal rows": [["NO ON", "NO ON"]],
        "an empty row and column": [["AB CD", "     ", "EF GH", "IJ KL"]],
        "longest word": [[string.ascii_uppercase[6:]]],
        "largest": [scattered(1, 20, 20, string.ascii_uppercase + " " * 9)],
    })
