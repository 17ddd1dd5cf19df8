import re

from judge_kit import Input


def validate(case: Input) -> None:
    white, black = case["args"]
    assert max(len(white), len(black)) <= 16, "a side has more than 16 pieces"
    for piece in white + black:
        assert re.fullmatch("[KQRBNP][a-h][1-8]", piece), f"{piece!r} is not a piece"
    squares = [piece[1:] for piece in white + black]
    assert len(set(squares)) == len(squares), "two pieces share a square"
