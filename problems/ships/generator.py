from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls
from pictures import draw_picture, scattered

COLUMNS = "abcdefghij"
WATER = [" " * 10] * 10
FULL = ["o" * 10] * 10
FLEET = ["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ",
         "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"]
EVERYWHERE = [(column, row) for column in COLUMNS for row in range(1, 11)]


def generate(draw: Draw) -> Input:
    field = draw_picture(draw, 10, 10, " ", "o")
    ships = [(column, row) for column, row in EVERYWHERE
             if field[10 - row][COLUMNS.index(column)] == "o"]

    def volley() -> list[tuple[str, int]]:
        shot = draw.choice(ships if draw.chance(0.4) and ships else EVERYWHERE)
        return [shot] * (2 if draw.chance(0.2) else 1)

    return {"args": [field, [shot for shots in draw.many(volley, 0, 60) for shot in shots]]}


def cases() -> Iterator[Input]:
    corners = [("a", 1), ("j", 1), ("a", 10), ("j", 10)]
    return named_calls({
        "no shots": [FLEET, []],
        "a hit and a miss": [FLEET, [("e", 8), ("e", 7)]],
        "a repeated hit": [FLEET, [("c", 4), ("c", 4)]],
    }, {
        "nothing at all": [WATER, []],
        "hits in the corners": [FLEET, corners],
        "misses in the corners": [WATER, corners],
        "a repeated miss": [FLEET, [("b", 2), ("f", 5), ("b", 2)]],
        "a hit repeated later": [FLEET, [("h", 5), ("a", 7), ("h", 6), ("h", 5), ("h", 5)]],
        "a whole row": [FLEET, [(column, 10) for column in COLUMNS]],
        "a whole column": [FLEET, [("j", row) for row in range(1, 11)]],
        "a diagonal": [FULL, list(zip(COLUMNS, range(1, 11)))],
        "equal rows": [["o o o o o "] * 10, [("a", 3), ("b", 9)]],
        "a sunken ship": [FLEET, [(column, 4) for column in "fcedbg"]],
        "every cell": [scattered(1, 10, 10, "o  "), EVERYWHERE],
        "most shots": [FLEET, EVERYWHERE[::-1] + EVERYWHERE[::5]],
    })
