from typing import Iterator

from draughts_positions import as_input, named, place, plant_route
from draughts_rules import BLACK_KING, BLACK_MAN, DARK, MAN, captures, finished
from judge_kit import Draw, Input


def generate(draw: Draw) -> Input:
    start = draw.choice([square for square in DARK if square[1] < 6])
    board = {start: MAN}
    plant_route(draw, board, set(), start, 3)

    def add_bystander() -> None:
        square, piece = draw.choice(DARK), draw.choice([BLACK_MAN, MAN, BLACK_KING])
        if place(board, square, piece) and len(finished(captures(board))) != 1:
            del board[square]

    draw.many(add_bystander, 0, 30)
    return as_input(board, draw.choice(["dama.txt", "board.txt"]))


VISIBLE = {
    "a jump to the left": "w:e3 b:d4",
    "two jumps": "w:a1 b:b2,b4",
    "a black king is jumped too": "w:c3 B:d4",
    "no jump backward": "w:c3 b:d4,f4",
    "no jump over a white man": "w:c1,d2,g3 b:f4",
}
HIDDEN = {
    "three jumps in a line": "w:a1 b:b2,d4,f6",
    "three jumps to the left": "w:h2 b:g3,e5,c7",
    "zigzag": "w:f2 b:g3,g5 B:g7",
    "a king in a later jump": "w:e1 b:d2 B:d4,f6",
    "landing in the corner": "w:f6 b:g7",
    "the last rank ends the move": "w:b6 b:c7,e7",
    "landing on the left border": "w:c5 b:b6",
    "landing on the right border": "w:f4 b:g5",
    "a piece on the left border": "w:b2,e5 b:a3,f6",
    "a piece on the right border": "w:g5,a1 b:h6,b2",
    "a piece on the top border": "w:c7,g1 b:b8,d8,f2",
    "the route ends at the left border": "w:d2 b:c3,a5",
    "the route ends at the right border": "w:e1 b:f2,h4",
    "the route ends at the top border": "w:g5 b:f6,d8 B:f8",
    "no way across the left border": "w:c1 b:b2,h4",
    "no way across the right border": "w:f2 b:g3,a5",
    "another man could jump backward": "w:c7,g1 b:d6,b6,f2",
    "a black piece on the landing square": "w:e3 b:d4,c5,f4",
    "a white man on the landing square": "w:e3,g5 b:d4,f4",
    "a later jump is blocked by Black": "w:c1 b:d2,f4,g5,d4 B:c5",
    "a later jump is blocked by White": "w:a1,e5 b:b2,d4",
    "a white man in the way of a later jump": "w:g1,d4,f4 b:f2",
    "a distant piece is out of reach": "w:a1,h4 b:c3,g5",
    "Black could capture too": "w:d2,g3 b:e3,h4 B:c1",
    "full armies": "w:a1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3 b:h4,b4,a5,h6,g7,a7,c7,e7,b8,f8,h8,d6",
}


def cases() -> Iterator[Input]:
    for name, pieces in (VISIBLE | HIDDEN).items():
        yield named(name, pieces, hidden=name in HIDDEN)
