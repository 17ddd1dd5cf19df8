from judge_kit import Input


def validate(case: Input) -> None:
    moves, = case["args"]
    assert len(moves) <= 30, "too many moves"
    for direction, steps in moves:
        assert direction in ("u", "d", "l", "r"), f"{direction!r} is no direction"
        assert 1 <= steps <= 12, "a move has 1 to 12 steps"
