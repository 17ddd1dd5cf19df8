from draughts_rules import KING, captures, finished, read_board
from judge_kit import Input


def validate(case: Input) -> None:
    board = read_board(case)
    assert KING not in board.values(), "White has a king"
    moves = finished(captures(board))
    assert len({move[0] for move in moves}) == 1, "exactly one man must be able to jump"
    assert len(moves) == 1, "the man's route forks"
