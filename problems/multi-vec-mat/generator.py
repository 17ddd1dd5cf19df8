from typing import Iterator

from judge_kit import Draw, Input
from matrices import draw_matrix, draw_side, filled
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    side = draw_side(draw)
    length = draw.integer(0, side + 1) if draw.chance(0.25) else side
    return {"args": [draw_matrix(draw, 1, length)[0], draw_matrix(draw, side, side)]}


def cases() -> Iterator[Input]:
    return named_calls({
        "m times v, not v times m": [[1, 10], [[1, 2], [3, 4]]],
        "the vector is too short": [[1], [[1, 2], [3, 4]]],
        "the vector is too long": [[1, 2, 3], [[1, 2], [3, 4]]],
    }, {
        "one element": [[-3], [[5]]],
        "empty vector": [[], [[4]]],
        "too long for the smallest matrix": [[2, 3], [[4]]],
        "much too short": [[1, 2], filled(1, 5, 5)],
        "zero vector": [[0, 0, 0], filled(2, 3, 3)],
        "zero matrix": [[4, 5], [[0, 0], [0, 0]]],
        "identity": [[7, -8, 9], [[1, 0, 0], [0, 1, 0], [0, 0, 1]]],
        "triangular matrix": [[1, 2, 3], [[1, 5, 7], [0, 2, 6], [0, 0, 3]]],
        "negative values": [[-2, -3], [[-1, 4], [5, -6]]],
        "repeated values": [[2, 2, 5], [[3, 1, 3], [3, 1, 3], [4, 4, 1]]],
        "extreme values": [[1000, -1000], [[1000, -1000], [-1000, 999]]],
        "largest": [filled(3, 1, 20, 1000)[0], filled(4, 20, 20, 1000)],
    })
