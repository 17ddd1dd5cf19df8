from draughts_rules import captures, read_board
from judge_kit import Input


def validate(case: Input) -> None:
    assert captures(read_board(case)), "White cannot capture"
