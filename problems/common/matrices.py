"""Matrices of integers, for generators and validators."""

from judge_kit import Draw

Matrix = list[list[int]]

MOST_ROWS = 20
MOST_VALUE = 1000


def draw_side(draw: Draw) -> int:
    return draw.size(1, MOST_ROWS)


def draw_matrix(draw: Draw, height: int, width: int) -> Matrix:
    """Small values make zeros and repeats frequent."""
    most = draw.choice([2, 9, MOST_VALUE])
    rows = [[draw.integer(-most, most) for _ in range(width)] for _ in range(height)]
    if draw.chance(0.15):
        rows[-1] = list(rows[0])
    return rows


def filled(seed: int, height: int, width: int, most: int = 9) -> Matrix:
    """For named cases."""
    draw = Draw(seed, 0)
    return [[draw.integer(-most, most) for _ in range(width)] for _ in range(height)]


SHAPES = {
    "one element": [[5]],
    "one negative element": [[-7]],
    "one row": [[3, -1, 4, -2]],
    "one column": [[2], [-6], [0], [-8]],
    "wide": [[1, -2, 3, 4, -5], [-6, 7, 8, -9, 0]],
    "tall": [[-1, 2], [3, -4], [5, 6], [-7, -8], [0, 9]],
    "zeros": [[0, 0, 0], [0, 0, 0]],
    "equal rows": [[4, -5], [4, -5], [4, -5]],
    "repeats within a row": [[-3, 1, -3, 1], [2, 2, -2, -2]],
    "all negative": [[-1, -2, -3], [-4, -5, -6], [-7, -8, -9]],
    "numbers of different lengths": [[1, 100, -20], [-300, 4, 50]],
    "extreme values": [[1000, -1000], [-999, 999]],
    "longest row": filled(1, 1, MOST_ROWS, 99),
    "longest column": filled(2, MOST_ROWS, 1, 99),
    "largest": filled(3, MOST_ROWS, MOST_ROWS, MOST_VALUE),
}


def assert_matrix(m: Matrix, most_rows: int = MOST_ROWS, most_value: int = MOST_VALUE) -> None:
    assert 1 <= len(m) <= most_rows and 1 <= len(m[0]) <= most_rows, \
        f"sides must be 1 to {most_rows}"
    assert all(len(row) == len(m[0]) for row in m), "the rows differ in length"
    assert all(abs(x) <= most_value for row in m for x in row), f"a value is beyond {most_value}"
