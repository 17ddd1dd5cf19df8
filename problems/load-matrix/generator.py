from typing import Iterator

from judge_kit import Draw, Input
from matrices import SHAPES, Matrix, draw_matrix, draw_side


def in_file(name: str, m: Matrix) -> Input:
    return {"args": [name], "files": {name: [" ".join(map(str, row)) for row in m]}}


def generate(draw: Draw) -> Input:
    name = draw.choice(["matrix.txt", "numbers.txt"])
    return in_file(name, draw_matrix(draw, draw_side(draw), draw_side(draw)))


def cases() -> Iterator[Input]:
    yield {"name": "two rows", **in_file("matrix.txt", [[1, 2, 3], [4, 5, 6]])}
    yield {"name": "another file name", **in_file("data.txt", [[10, -20], [300, 4]])}
    for name, m in SHAPES.items():
        yield {"name": name, "hidden": True, **in_file("input.txt", m)}
