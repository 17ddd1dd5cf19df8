from typing import Iterator

from judge_kit import Draw, Input
from matrices import SHAPES, draw_matrix, draw_side
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    return {"args": [draw_matrix(draw, draw_side(draw), draw_side(draw))]}


def cases() -> Iterator[Input]:
    visible = {"two rows": [[[1, 2, 3], [4, 5, 6]]], "no alignment": [[[10, -2], [3, 400]]]}
    return named_calls(visible, {name: [m] for name, m in SHAPES.items()})
