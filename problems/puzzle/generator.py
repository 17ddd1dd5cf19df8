from typing import Any, Iterable, Iterator

from judge_kit import Draw, Input
from named_calls import named_calls

TILES = "ABCDEFGHIJKLMNOPQRSTUVWX"
STEPS = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}


def game(gap: int, route: Iterable[str], tiles: Iterable[str] = TILES) -> list[Any]:
    """The gap starts at this index and follows the route, but for steps off the board."""
    cells = list(tiles)
    cells.insert(gap, " ")
    board = ["".join(cells[start:start + 5]) for start in range(0, 25, 5)]
    moves = ""
    for dy, dx in map(STEPS.__getitem__, route):
        if 0 <= gap // 5 + dy < 5 and 0 <= gap % 5 + dx < 5:
            tile = gap + 5 * dy + dx
            moves += cells[tile]
            cells[gap], cells[tile], gap = cells[tile], " ", tile
    return [board, moves]


def generate(draw: Draw) -> Input:
    gap, route = draw.integer(0, 24), draw.many(lambda: draw.choice("rdlu"), 0, 200)
    return {"args": game(gap, route, draw.shuffled(TILES))}


def cases() -> Iterator[Input]:
    draw = Draw(1, 0)
    return named_calls({
        "no moves": game(24, ""),
        "one move": game(24, "l"),
        "there and back": game(12, "ud"),
    }, {
        "a tile moves up": game(7, "d"),
        "a tile moves down": game(17, "u"),
        "a tile moves left": game(11, "r"),
        "a tile moves right": game(13, "l"),
        "no moves on a mixed board": game(0, "", draw.shuffled(TILES)),
        "the gap ends in the first cell": game(6, "ul"),
        "the gap starts in the first cell": game(0, "drd"),
        "along every border": game(24, "uuuullllddddrrrr"),
        "along every border the other way": game(4, "ddddlllluuuurrrr", TILES[::-1]),
        "round and round": game(6, "rdlu" * 4),
        "one tile again and again": game(20, "rlrlr"),
        "through every cell": game(0, "rrrrdlllld" * 2 + "rrrr", draw.shuffled(TILES)),
        "most moves": game(0, "rrrrddddlllluuuurdlu" * 10, draw.shuffled(TILES)),
    })
