from judge_kit import Input
from pictures import assert_picture

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def validate(case: Input) -> None:
    grid, moves = case["args"]
    assert_picture(grid, "* s", 20)
    assert "".join(grid).count("s") == 1, "expected one start"
    assert len(moves) <= 400 and set(moves) <= set(STEPS), "expected up to 400 of u, d, l and r"
    cells = {(y, x): cell for y, row in enumerate(grid) for x, cell in enumerate(row)}
    y, x = divmod("".join(grid).index("s"), len(grid[0]))
    for move in moves:
        y, x = y + STEPS[move][0], x + STEPS[move][1]
        assert cells.get((y, x)) == " ", "the walk hits a wall, the border or the start"
