"""Says what is wrong with a printed move, for the checkers of both tasks."""

import re

from draughts_rules import MAN, Board, Move, captures, is_black, name_of, square_named

SQUARE = "[a-h][1-8]"


class Fault(Exception):
    """Its text is for the student."""


def read_move(output: str) -> Move:
    """Allows the same white space as the comparison of lines does."""
    lines = [line.rstrip(" \t") for line in re.split(r"\r\n|\r|\n", output.rstrip(" \t\r\n"))]
    moves = [line for line in lines if re.fullmatch(f"{SQUARE}( {SQUARE})+", line)]
    if lines == [""]:
        raise Fault("nothing was printed, but White can capture")
    if len(moves) > 1:
        raise Fault(f"{len(moves)} moves were printed; print only one")
    if len(lines) > 1:
        raise Fault(f"{len(lines)} lines were printed; print one line, with the move alone")
    if moves:
        return [square_named(name) for name in moves[0].split()]
    if re.fullmatch(f"{SQUARE}( {SQUARE})+", lines[0].lower()):
        raise Fault("unreadable move: write the squares in lower case")
    raise Fault("unreadable move: expected two or more squares with one space between them, "
                "such as a1 c3")


def why_illegal(board: Board, move: Move) -> str:
    """Explains the last jump of `move`, whose earlier jumps are legal."""
    def between(leg: int) -> Move:
        (x, y), (to_x, to_y) = move[leg], move[leg + 1]
        steps = abs(to_x - x)
        return [(x + n * (to_x - x) // steps, y + n * (to_y - y) // steps) for n in range(1, steps)]

    dx, dy = move[-1][0] - move[-2][0], move[-1][1] - move[-2][1]
    if dx == 0 or abs(dx) != abs(dy):
        return "it is not along a diagonal"
    if board[move[0]] == MAN and dy != 2:
        return "a man jumps only upward" if dy < 0 else "a man's jump is two squares long"
    taken = {square for leg in range(len(move) - 2) for square in between(leg)}
    others = board.keys() - {move[0]}
    jumped = [square for square in between(len(move) - 2) if square in others]
    for square in [*jumped, move[-1]]:
        if square in others and square in taken:
            return f"the piece captured on {name_of(square)} stays in the way until the move ends"
    if move[-1] in others:
        return f"{name_of(move[-1])} is occupied"
    for square in jumped:
        if not is_black(board[square]):
            return f"it jumps the white piece on {name_of(square)}"
    return "it jumps more than one piece" if jumped else "it captures nothing"


def legal_move(board: Board, output: str) -> Move:
    """The printed move, if it is legal and cannot go on. Raises Fault otherwise."""
    move = read_move(output)
    if move[0] not in board or is_black(board[move[0]]):
        raise Fault(f"there is no white piece on {name_of(move[0])}")
    legal = captures(board)
    for step in range(1, len(move)):
        if move[:step + 1] not in legal:
            raise Fault(f"step {step}, {name_of(move[step - 1])} to {name_of(move[step])}, "
                        f"is illegal: {why_illegal(board, move[:step + 1])}")
    if any(other[:-1] == move for other in legal):
        raise Fault(f"the move stops too early: another jump is possible from {name_of(move[-1])}")
    return move
