from typing import Iterator

from judge_kit import Draw, Input
from matrices import draw_matrix, filled
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    height, inner, width = (draw.size(1, 10) for _ in range(3))
    return {"args": [draw_matrix(draw, height, inner), draw_matrix(draw, inner, width)]}


def cases() -> Iterator[Input]:
    return named_calls({
        "two by two": [[[1, 2], [3, 4]], [[5, 6], [7, 8]]],
        "a row times a column": [[[1, 2, 3]], [[4], [5], [6]]],
        "a column times a row": [[[1], [2]], [[3, 4, 5]]],
    }, {
        "one element": [[[-3]], [[7]]],
        "wide times tall": [filled(1, 2, 4), filled(2, 4, 2)],
        "tall times wide": [filled(3, 4, 2), filled(4, 2, 4)],
        "three different sizes": [filled(5, 2, 3), filled(6, 3, 5)],
        "a row times a matrix": [filled(7, 1, 3), filled(8, 3, 3)],
        "a matrix times a column": [filled(9, 3, 3), filled(10, 3, 1)],
        "identity": [filled(11, 3, 3), [[1, 0, 0], [0, 1, 0], [0, 0, 1]]],
        "zeros": [[[0, 0], [0, 0]], filled(12, 2, 3)],
        "equal rows": [[[2, -1]] * 3, [[3, 3, 4]] * 2],
        "extreme values": [[[1000, -1000]], [[1000, 999], [-1000, 1000]]],
        "longest sum": [filled(13, 1, 20, 1000), filled(14, 20, 1, 1000)],
        "largest": [filled(15, 20, 20), filled(16, 20, 20)],
    })
