import re

from judge_kit import Input
from stones import drop

NUMBER = r"[1-9][0-9]*"
LAYOUT = rf"({NUMBER}) ({NUMBER})\n((?:[.#]+\n)+)({NUMBER})\n({NUMBER}(?: {NUMBER})*)\n"


def validate(case: Input) -> None:
    parts = re.fullmatch(LAYOUT, case["stdin"])
    assert parts, "expected R S, the rows, K and a line of columns"
    height, width, count = int(parts[1]), int(parts[2]), int(parts[4])
    assert max(height, width, count) <= 100, "R, S and K are at most 100"
    board = [list(row) for row in parts[3].split()]
    assert [len(row) for row in board] == [width] * height, "the board is not R by S"
    columns = [int(word) for word in parts[5].split()]
    assert len(columns) == count, "there are not K columns"
    for column in columns:
        assert column <= width, f"column {column} is off the board"
        assert board[0][column - 1] == ".", f"the top of column {column} is not empty"
        drop(board, column - 1)
