from typing import Iterator

from elimination import is_safe_for_floats
from judge_kit import Draw, Input
from matrices import filled
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    side, most = draw.size(1, 7), draw.choice([1, 2, 9])
    m = [[draw.integer(-most, most) for _ in range(side)] for _ in range(side)]
    while not is_safe_for_floats(m):
        m = [row[:-1] for row in m[:-1]]
    return {"args": [m]}


def cases() -> Iterator[Input]:
    return named_calls({
        "one element": [[[-5]]],
        "two by two": [[[1, 2], [3, 4]]],
        "singular": [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]],
        "four by four": [[[2, 0, 1, 3], [1, 1, 0, 2], [0, 3, 1, 1], [4, 1, 2, 0]]],
    }, {
        "zero": [[[0]]],
        "a zero in the corner": [[[0, 3], [2, 5]]],
        "a zero appears on the diagonal": [[[1, 2, 3], [2, 4, 1], [3, 1, 2]]],
        "two exchanges": [[[0, 2, 0], [0, 0, 3], [4, 0, 0]]],
        "a distant exchange": [[[0, 0, 0, 2], [0, 3, 0, 1], [0, 1, 4, 0], [1, 0, 2, 0]]],
        "a column of zeros": [[[0, 1, 2], [0, 3, 4], [0, 5, 7]]],
        "a row of zeros": [[[1, 2, 3], [0, 0, 0], [4, 5, 7]]],
        "equal rows": [[[2, 1, 4, 3], [1, 5, 0, 2], [3, 1, 1, 7], [2, 1, 4, 3]]],
        "rank one": [[[1, 2, -1], [2, 4, -2], [-3, -6, 3]]],
        "triangular": [[[max(0, j - i + 2) * (j >= i) for j in range(5)] for i in range(5)]],
        "fractions on the way": [[[3, 7, 2], [7, 1, 5], [2, 9, 4]]],
        "negative pivots": [[[-2, 1, 0], [0, -3, 1], [0, 0, -7]]],
        "five rows": [filled(1, 5, 5)],
        "six rows": [filled(2, 6, 6)],
        "largest": [filled(3, 7, 7)],
    })
