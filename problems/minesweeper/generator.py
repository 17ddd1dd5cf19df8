from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls
from pictures import draw_picture, scattered


def generate(draw: Draw) -> Input:
    height, width, background = draw.size(1, 16), draw.size(1, 16), draw.choice("  *")
    return {"args": [draw_picture(draw, height, width, background, "** ")]}


def cases() -> Iterator[Input]:
    return named_calls({
        "one mine": [["   ", " * ", "   "]],
        "no mines": [["  ", "  "]],
        "one row": [["* *  "]],
    }, {
        "one free cell": [[" "]],
        "one mined cell": [["*"]],
        "only mines": [["***", "***"]],
        "one column": [list("  * * *")],
        "mines in the corners": [["*  *", "    ", "    ", "*  *"]],
        "free corners": [[" ** ", "****", " ** "]],
        "top border": [[" ** ", "    ", "    "]],
        "bottom border": [["    ", "    ", " ** "]],
        "left border": [["   ", "*  ", "*  ", "   "]],
        "right border": [["   ", "  *", "  *", "   "]],
        "every count": [["*********** *    ", "* * * * *        ", "**** *   *   *   "]],
        "equal rows": [[" *  *"] * 4],
        "longest row": [scattered(1, 1, 30, "* ")],
        "longest column": [scattered(2, 30, 1, "* ")],
        "largest": [scattered(3, 30, 30, "*  ")],
    })
