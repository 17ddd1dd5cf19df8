from judge_kit import Input


def validate(case: Input) -> None:
    (columns, rows), moves = case["args"]
    assert 1 <= columns <= 20 and 1 <= rows <= 20, "sides must be 1 to 20"
    assert all(1 <= x <= columns and 1 <= y <= rows for x, y in moves), "a move is off the board"
    assert len(set(map(tuple, moves))) == len(moves), "a move is repeated"
