from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls
from pictures import draw_picture, scattered


def generate(draw: Draw) -> Input:
    return {"args": [draw_picture(draw, draw.size(1, 20), draw.size(1, 20), ".", "#")]}


def cases() -> Iterator[Input]:
    return named_calls({
        "words of two cells": [["..#.."]],
        "words down do not count": [[".#", ".#", ".#"]],
        "wider than tall": [["#...#.", ".#.#.."]],
    }, {
        "one open cell": [["."]],
        "one black cell": [["#"]],
        "shortest word": [[".."]],
        "all black": [["###", "###"]],
        "all open": [["....", "....", "...."]],
        "one column": [list("..#..")],
        "single cells": [[".#.#.", "#.#.#"]],
        "a word at the right border": [["##..", "###."]],
        "words do not wrap": [["##.", ".##", "#..", "..#"]],
        "many words in a row": [["..#...##..#.#....#.."]],
        "taller than wide": [["..#", "#..", "###", "...", ".#.", "#.."]],
        "equal rows": [["#..#.."] * 3],
        "longest word": [["." * 20]],
        "largest": [scattered(1, 20, 20, "..#")],
    })
