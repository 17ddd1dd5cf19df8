from typing import Iterator

from judge_kit import FULL_SCALE, Draw, Input
from stones import drop


def game(rows: list[str], columns: list[int]) -> Input:
    size = f"{len(rows)} {len(rows[0])}"
    return {"stdin": [size, *rows, str(len(columns)), " ".join(map(str, columns))]}


def playable(rows: list[str], wishes: list[int]) -> Input:
    """Leaves out the stones whose top cell is taken when their turn comes."""
    board = [list(row) for row in rows]
    columns = []
    for column in wishes:
        if board[0][column - 1] == ".":
            drop(board, column - 1)
            columns.append(column)
    return game(rows, columns)


def generate(draw: Draw) -> Input:
    height, width = draw.size(1, 100), draw.size(1, 100)
    centre = draw.integer(1, width)

    # Stones and obstacles meet only if they keep close together.
    def column() -> int:
        if draw.chance(0.1):
            return draw.integer(1, width)
        return min(width, max(1, centre + draw.integer(-2, 2)))

    def obstacle() -> tuple[int, int]:
        return height - 1 - draw.size(0, height - 1), column()

    obstacles = set(draw.many(obstacle, 0, height * min(width, 5) // 4)) - {(0, centre)}
    rows = ["".join("#" if (y, x + 1) in obstacles else "." for x in range(width))
            for y in range(height)]
    heaps = draw.many(lambda: [column()] * draw.integer(1, 4), 0, 50)
    return playable(rows, [centre, *(stone for heap in heaps for stone in heap)][:100])


VISIBLE = {
    "right is tried first": ("... ... ...", [2, 2]),
    "left when right is taken": ("... ... ...", [2, 2, 2]),
    "no sliding off an obstacle": ("... ... .#. ...", [2]),
    "an obstacle beside the stone": ("... ..# ...", [2, 2]),
    "sliding from the top row": ("... ...", [2, 2]),
}
HIDDEN = {
    "smallest board": (".", [1]),
    "one row": ("..#...", [6, 1, 4]),
    "one column": (". . . . .", [1] * 5),
    "one column with an obstacle": (". . . # .", [1, 1]),
    "left border": ("... ... ...", [2, 1, 1]),
    "right border": ("... ... ...", [3, 3, 3]),
    "sliding into the first column": (".... .... ..#.", [2, 2]),
    "sliding into the last column": (".... .... ....", [3, 3]),
    "blocked on the left by an obstacle": ("... #.. ..#", [2, 2]),
    "blocked on both sides": ("..... .#.#. .....", [3, 3, 3]),
    "blocked below on both sides": ("... ... #.#", [2, 2, 2]),
    "resting in the top row": ("... #.#", [2, 2]),
    "obstacles in the top row": ("#.#. .... ....", [2, 4, 2, 4, 2]),
    "obstacle under the top row": (".... #### ....", [1, 3, 4]),
    "a fall after a slide": (".... .... .#.. .... ....", [2, 2, 2]),
    "a slide that ends on an obstacle": (".... .... .... .##. ....", [2, 2]),
    "a turn after a slide": ("..... ..... ...#. ..#.. ..... .....", [3, 3, 3, 3, 3]),
    "a turn the other way": ("..... ..... .#... ..#.. ..... .....", [3, 3, 3, 3, 3]),
    "a long slope": (" ".join(["." * 9] * 6), [1] * 17),
    "a long slope the other way": (" ".join(["." * 9] * 6), [9] * 17),
    "a pyramid": (" ".join(["." * 9] * 5), [5] * 25),
    "wide board": (" ".join(["." * 14] * 3), [12, 12, 12, 10, 14, 14, 1]),
    "tall board": (" ".join(["..."] * 12), [2] * 20),
    "longest row": ("." * 100, list(range(100, 0, -1))),
    "longest column": (" ".join("." * 100), [1] * 100),
}


def cases() -> Iterator[Input]:
    for name, (rows, columns) in (VISIBLE | HIDDEN).items():
        yield {"name": name, "hidden": name in HIDDEN, **game(rows.split(), columns)}
    draw = Draw(1, FULL_SCALE)
    for name, height, width, density in (("crowded board", 9, 12, 0.15),
                                         ("largest board", 100, 100, 0.02)):
        board = ["".join("#" if y and draw.chance(density) else "." for _ in range(width))
                 for y in range(height)]
        wishes = [width - draw.integer(0, 11) for _ in range(100)]
        yield {"name": name, "hidden": True, **playable(board, wishes)}
