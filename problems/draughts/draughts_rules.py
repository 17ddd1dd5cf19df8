"""The board and its captures, for the generators, validators and checkers of both tasks."""
# judge: private. It finds every capture, so it must stay out of a pack for students.

import re
from typing import Iterator

from judge_kit import Input

Square = tuple[int, int]  # file and rank, from 0 at a1
Board = dict[Square, int]  # the occupied squares
Move = list[Square]

MAN, KING, BLACK_MAN, BLACK_KING = 1, 2, 3, 4
MOST_PIECES = 12
DARK = [(x, y) for y in range(8) for x in range(8) if (x + y) % 2 == 0]


def square_named(name: str) -> Square:
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def name_of(square: Square) -> str:
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def is_black(piece: int) -> bool:
    return piece >= BLACK_MAN


def may_stand(piece: int, square: Square) -> bool:
    return (piece, square[1]) not in ((MAN, 7), (BLACK_MAN, 0))


def diagonals(piece: int, square: Square) -> Iterator[list[Square]]:
    """The squares that a jump of this piece could reach, nearest first, for each direction."""
    x, y = square
    for dx, dy in ((1, 1), (-1, 1), (1, -1), (-1, -1))[:4 if piece == KING else 2]:
        yield [(x + dx * n, y + dy * n) for n in range(1, 8 if piece == KING else 3)
               if 0 <= x + dx * n < 8 and 0 <= y + dy * n < 8]


def captures(board: Board) -> list[Move]:
    """Every legal sequence of jumps, also those that could go on."""
    def extend(move: Move, taken: list[Square]) -> Iterator[Move]:
        for line in diagonals(board[move[0]], move[-1]):
            victim = None
            for square in line:
                if square in board and square != move[0]:
                    if victim or square in taken or not is_black(board[square]):
                        break
                    victim = square
                elif victim:
                    yield [*move, square]
                    yield from extend([*move, square], [*taken, victim])

    return [move for start in board if not is_black(board[start]) for move in extend([start], [])]


def finished(moves: list[Move]) -> list[Move]:
    continued = {tuple(move[:-1]) for move in moves}
    return [move for move in moves if tuple(move) not in continued]


def distance(move: Move) -> int:
    return sum(abs(a[0] - b[0]) for a, b in zip(move, move[1:]))


def read_board(case: Input) -> Board:
    """Also asserts what both statements promise of every position."""
    assert len(case["args"]) == 1 and list(case["files"]) == list(case["args"]), \
        "the only argument names the only file"
    text = case["files"][case["args"][0]]
    assert re.fullmatch(r"([0-4]( [0-4]){7}\n){8}", text), "expected 8 lines of 8 numbers, 0 to 4"
    board = {(i % 8, 7 - i // 8): int(word) for i, word in enumerate(text.split()) if word != "0"}
    for square, piece in board.items():
        assert square in DARK, f"{name_of(square)} is a light square"
        assert may_stand(piece, square), f"the man on {name_of(square)} would have been crowned"
    black = sum(map(is_black, board.values()))
    assert max(black, len(board) - black) <= MOST_PIECES, "a side has too many pieces"
    return board
