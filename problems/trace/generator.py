from typing import Iterator

from judge_kit import Draw, Input
from matrices import draw_matrix, draw_side, filled
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    side = draw_side(draw)
    return {"args": [draw_matrix(draw, side, side)]}


def cases() -> Iterator[Input]:
    return named_calls({
        "two by two": [[[1, 2], [3, 5]]],
        "one element": [[[7]]],
        "a negative sum": [[[-4, 9], [9, 1]]],
    }, {
        "one negative element": [[[-3]]],
        "zeros": [[[0, 0], [0, 0]]],
        "identity": [[[int(i == j) for j in range(4)] for i in range(4)]],
        "only the other diagonal": [[[0, 0, 0, 1], [0, 0, 2, 0], [0, 3, 0, 0], [4, 0, 0, 0]]],
        "equal rows": [[[1, 20, 300]] * 3],
        "equal elements": [[[6] * 5] * 5],
        "terms that cancel": [[[8, 1, 2], [3, -5, 4], [6, 7, -3]]],
        "a zero comes first": [[[0, 1, 2], [3, 4, 5], [6, 7, 9]]],
        "all negative": [[[-1, -2, -3], [-4, -5, -6], [-7, -8, -11]]],
        "extreme values": [[[1000, -1000], [-1000, 1000]]],
        "medium size": [filled(1, 6, 6, 99)],
        "largest": [filled(2, 20, 20, 1000)],
    })
