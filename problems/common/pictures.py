"""Rectangles of characters, for generators and validators."""

from judge_kit import Draw


def draw_picture(draw: Draw, height: int, width: int, background: str, marks: str) -> list[str]:
    """Marks are drawn with their places, so a picture keeps them while it shrinks."""
    def mark() -> tuple[tuple[int, int], str]:
        return (draw.integer(0, height - 1), draw.integer(0, width - 1)), draw.choice(marks)

    cells = dict(draw.many(mark, 0, height * width))
    return ["".join(cells.get((y, x), background) for x in range(width)) for y in range(height)]


def scattered(seed: int, height: int, width: int, symbols: str) -> list[str]:
    """For named cases. A repeated symbol is more frequent."""
    draw = Draw(seed, 0)
    return ["".join(draw.choice(symbols) for _ in range(width)) for _ in range(height)]


def assert_picture(rows: list[str], symbols: str, most: int) -> None:
    assert 1 <= len(rows) <= most and 1 <= len(rows[0]) <= most, f"sides must be 1 to {most}"
    assert all(len(row) == len(rows[0]) for row in rows), "the rows differ in length"
    assert set("".join(rows)) <= set(symbols), f"only {symbols!r} may occur"
