from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls
from pictures import draw_picture

STEPS = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}


def generate(draw: Draw) -> Input:
    """The walk comes first, and the walls keep out of its way."""
    height, width = draw.size(1, 20), draw.size(1, 20)
    start = y, x = draw.integer(0, height - 1), draw.integer(0, width - 1)
    cells, moves = {start: "s"}, ""
    for move in draw.many(lambda: draw.choice("rdlu"), 0, 150):
        to = y + STEPS[move][0], x + STEPS[move][1]
        if to != start and 0 <= to[0] < height and 0 <= to[1] < width:
            (y, x), cells[to], moves = to, " ", moves + move
    walls = draw_picture(draw, height, width, " ", "*")
    grid = ["".join(cells.get((y, x), walls[y][x]) for x in range(width)) for y in range(height)]
    return {"args": [grid, moves]}


def cases() -> Iterator[Input]:
    room = ["*****", "*   *", "* s *", "*   *", "*****"]
    snake = ("r" * 19 + "d" + "l" * 19 + "d") * 10
    return named_calls({
        "no moves": [["***", "*s*", "* *"], ""],
        "the start is anywhere": [["*****", "*  s*", "* ***"], "lld"],
        "a cell visited twice": [["s   *"], "rrl"],
    }, {
        "smallest": [["s"], ""],
        "one step up": [room, "u"],
        "one step down": [room, "d"],
        "one step left": [room, "l"],
        "one step right": [room, "r"],
        "around the start": [room, "urddlluur"],
        "one row": [["*    s "], "lll"],
        "one column": [list(" s   *"), "dd"],
        "along every border": [["    ", " ** ", "   s"], "uulllddrr"],
        "out of a dead end": [["** ***", "s     ", "** * *"], "rruddurrd"],
        "the walk crosses itself": [["*   ", "* * ", "s   ", "* **"], "rrruullddd"],
        "taller than wide": [["* ", "  ", " *", "  ", "*s", "* "], "uluuru"],
        "largest": [["s" + " " * 19] + [" " * 20] * 19, snake[:-1]],
    })
