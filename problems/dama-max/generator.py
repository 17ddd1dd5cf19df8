from typing import Iterator

from draughts_positions import as_input, named, place, plant_route
from draughts_rules import BLACK_KING, BLACK_MAN, DARK, KING, MAN, Board, Square
from judge_kit import Draw, Input


def generate(draw: Draw) -> Input:
    """Routes are planted: on boards filled at random, long captures and loops are too rare."""
    board: Board = {}
    clear: set[Square] = set()

    def add_route() -> None:
        piece = KING if draw.chance(0.65) else MAN
        start = draw.choice([square for square in DARK if piece == KING or square[1] < 6])
        if start not in clear and place(board, start, piece):
            plant_route(draw, board, clear, start, 9)

    def add_bystander() -> None:
        square = draw.choice(DARK)
        piece = draw.choice([BLACK_MAN, BLACK_MAN, BLACK_MAN, BLACK_KING, MAN, KING])
        if square not in clear:
            place(board, square, piece)

    draw.many(add_route, 1, 3)
    draw.many(add_bystander, 0, 14)
    return as_input(board, draw.choice(["dama.txt", "board.txt"]))


VISIBLE = {
    "a king lands as far as it can": "W:a1 b:c3",
    "captured pieces block the way": "W:c1 b:b2,d2,f2,b4,d4,f4,b6,d6,f6,b8,d8,f8",
    "a king crosses its starting square": "W:c1 b:d2,d4,b4,b2",
    "a man stops on the last rank": "w:b6 b:c7,e7",
    "a tie in the middle of a line": "W:a1 b:b2,f6",
}
HIDDEN = {
    "a man does not jump backward": "w:c3,g7 b:d4,f4,f6 B:h8",
    "a man does not fly": "w:a1,h4 b:c3,e5,g5",
    "a man lands right behind the piece": "w:a1 b:b2",
    "a man chooses the longer branch": "w:e1 b:d2,f2,f4,f6",
    "a man chooses the other branch": "w:e1 b:d2,f2,d4,d6",
    "a man takes kings": "w:h2 B:g3,e5,c7",
    "black kings count as one": "w:a1,g1 B:b2 b:f2,f4",
    "a king goes down": "W:h8 B:e5",
    "a king goes down the other way": "W:a7 b:c5",
    "a king goes up and left": "W:h2 b:f4",
    "the longest run-up": "W:a1 b:g7",
    "a king stops before a white piece": "W:a1 w:f6 b:c3",
    "a king stops before a black piece": "W:h8 b:f6,b2 B:a1",
    "two adjacent pieces": "W:c1 b:e3,f4,b2",
    "a white piece shields a black one": "W:c1 w:d2 b:f4,b2",
    "a white king is not captured": "W:a1,c3 w:h4 b:g5",
    "pieces on the borders": "W:d4 w:h2 b:a7,h8,g3 B:a1,g1",
    "a turn before the end of the diagonal": "W:a1 b:b2,e3",
    "no turning back": "W:d4 b:f6,b2",
    "distance decides between kings": "W:a1,h6 b:b2,g5 w:e3",
    "distance decides against a man": "w:a5 W:h2 b:b6,g3",
    "distance of the whole route": "W:c1 b:b2,b4,g5,g7 w:d6",
    "captures count before distance": "w:h2 W:a1 b:g3,g5,b2",
    "a man before a king": "w:a3 W:h2 b:b4,b6,g3 B:d8",
    "a tie between men": "w:a1,g1 b:b2,f2",
    "a tie at a fork": "w:e3 b:d4,f4",
    "a tie between routes that meet": "w:c1 b:b2,d2,b4,d4,d6",
    "a tie between a man and a king": "w:a3 W:f2 b:b4,g3",
    "a tie between directions": "W:d4 b:c5,e3",
    "a tie of a loop and its reverse": "W:e1 b:d2,f2,d4,f4 w:a5,b6,h4,h6",
    "a tie on a diagonal of three": "W:h8 b:g7,d4,b2",
    "only White moves": "w:a1,g5 b:b2,e7,c5,h6 B:f8",
    "Black does not capture its own": "w:h2 b:g3,b6,c5,e3 B:a7",
    "the top border": "w:c7,g1 b:b8,d8,f2",
    "the left border": "w:d2 b:c3,a5",
    "the right border": "w:e1 b:f2,h4",
    "many kings": "W:a1,c1,e1,g1,b8,d8,f8,h8,a3,a5,h4,h6 b:c3,e3,g3,c5,e5,g5,c7,e7,g7",
    "largest search": "W:a1,c1,e1,g1,a3,a5,a7 b:b2,d2,f2,b4,d4,f4,b6,d6,f6",
}


def cases() -> Iterator[Input]:
    for name, pieces in (VISIBLE | HIDDEN).items():
        yield named(name, pieces, hidden=name in HIDDEN)
