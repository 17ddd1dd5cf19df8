"""Builds positions for the generators of both tasks."""

from draughts_rules import (BLACK_KING, BLACK_MAN, KING, MAN, MOST_PIECES, Board, Square, diagonals,
                            is_black, may_stand, square_named)
from judge_kit import Draw, Input

PIECES = {"w": MAN, "W": KING, "b": BLACK_MAN, "B": BLACK_KING}


def as_input(board: Board, file: str) -> Input:
    rows = [" ".join(str(board.get((x, y), 0)) for x in range(8)) for y in reversed(range(8))]
    return {"args": [file], "files": {file: rows}}


def named(name: str, pieces: str, hidden: bool) -> Input:
    """`pieces` reads like "w:a1,c1 B:b2": w is white, b black, and a capital letter a king."""
    board = {square_named(square): PIECES[group[0]]
             for group in pieces.split() for square in group[2:].split(",")}
    return {"name": name, "hidden": hidden, **as_input(board, "board.txt")}


def place(board: Board, square: Square, piece: int) -> bool:
    """Puts the piece there unless the rules forbid it."""
    allies = sum(is_black(other) == is_black(piece) for other in board.values())
    allowed = square not in board and may_stand(piece, square) and allies < MOST_PIECES
    if allowed:
        board[square] = piece
    return allowed


def plant_route(draw: Draw, board: Board, clear: set[Square], start: Square, most: int) -> None:
    """Lays up to `most` black pieces in the way of the piece on `start`.

    The squares that it crosses join `clear`, on which nothing is put.
    """
    route = [start]

    def add_jump() -> None:
        jumps = [(line[:end + 1], line[over])
                 for line in diagonals(board[start], route[-1])
                 for end in range(len(line)) for over in range(end)
                 if line[over] not in clear and line[over] != start
                 and all(square not in board or square == start for square in line[:end + 1])]
        if not jumps:
            return
        # Short jumps leave room for long routes and for loops.
        short = [jump for jump in jumps if len(jump[0]) == 2]
        crossed, victim = draw.choice(jumps if draw.chance(0.4) or not short else short)
        if place(board, victim, BLACK_KING if draw.chance(0.25) else BLACK_MAN):
            clear.update(crossed)
            route.append(crossed[-1])

    draw.many(add_jump, 1, most)
