from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    return {"args": [draw.many(lambda: (draw.choice("rdlu"), draw.size(1, 12)), 0, 30)]}


def walk(moves: str) -> list[list[tuple[str, int]]]:
    return [[(move[0], int(move[1:])) for move in moves.split()]]


def cases() -> Iterator[Input]:
    return named_calls({
        "up is at the top": walk("u2 r1"),
        "left and down": walk("l3 d1"),
        "a square": walk("r2 d2 l2 u2"),
    }, {
        "one step": walk("l1"),
        "straight up": walk("u4"),
        "straight down": walk("d3"),
        "back past the start": walk("r2 l5"),
        "back past the start vertically": walk("d1 u3 r1"),
        "retracing": walk("r3 l3 r3 d1"),
        "one direction twice": walk("d2 d1 r1 r3"),
        "the walk crosses itself": walk("r4 u2 l2 d5"),
        "the start is inside": walk("r1 u1 l2 d3 r4 u5 l6"),
        "the start is at the bottom right": walk("u1 l2 u2 l1"),
        "stairs": walk("r2 d1 " * 4),
        "long moves": walk("u12 l10 d11"),
        "far from the start": walk("l12 l12 l12 u1 l12 l12"),
        "most moves": walk("r12 d12 l5 u3 r2 " * 3 + "u11 l9 d2 r4 u1 " * 3),
    })
