from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls


def cells(columns: int, rows: int) -> list[tuple[int, int]]:
    return [(x + 1, y + 1) for y in range(rows) for x in range(columns)]


def generate(draw: Draw) -> Input:
    size = draw.size(1, 20), draw.size(1, 20)
    moves = draw.many(lambda: (draw.integer(1, size[0]), draw.integer(1, size[1])), 0, 60)
    return {"args": [size, list(dict.fromkeys(moves))]}


def cases() -> Iterator[Input]:
    draw = Draw(1, 0)
    return named_calls({
        "columns come first": [(4, 2), [(4, 1), (1, 2)]],
        "no moves": [(3, 3), []],
        "an odd number of moves": [(3, 3), [(2, 2), (1, 3), (3, 1)]],
    }, {
        "smallest empty board": [(1, 1), []],
        "smallest full board": [(1, 1), [(1, 1)]],
        "one row": [(6, 1), [(6, 1), (2, 1), (3, 1)]],
        "one column": [(1, 5), [(1, 2), (1, 5), (1, 1)]],
        "taller than wide": [(3, 6), [(3, 6), (1, 4), (2, 1), (3, 2)]],
        "an empty oblong": [(5, 2), []],
        "corners": [(7, 4), [(1, 1), (7, 4), (1, 4), (7, 1)]],
        "play goes on after a win": [(6, 3), [(x, y) for x in range(1, 7) for y in (1, 3)]],
        "full board": [(4, 3), draw.shuffled(cells(4, 3))],
        "two-digit coordinates": [(12, 11), [(11, 1), (1, 11), (12, 10), (10, 11), (2, 1)]],
        "longest row": [(20, 1), cells(20, 1)[::-3]],
        "longest column": [(1, 20), cells(1, 20)[::3]],
        "largest": [(20, 20), draw.shuffled(cells(20, 20))[:151]],
    })
