from draughts_faults import Fault, legal_move
from draughts_rules import captures, distance, read_board
from judge_kit import Input, Ruling, accept, reject


def check(case: Input, expected: list[str], actual: str) -> Ruling:
    board = read_board(case)
    try:
        move = legal_move(board, actual)
    except Fault as fault:
        return reject(str(fault))
    best = max(captures(board), key=lambda other: (len(other), distance(other)))
    if len(move) < len(best):
        return reject(f"the move is legal, but captures {len(move) - 1} "
                      f"where {len(best) - 1} are possible")
    if distance(move) < distance(best):
        return reject(f"the move captures the most pieces, but its distance is {distance(move)} "
                      f"where {distance(best)} is possible")
    return accept()
