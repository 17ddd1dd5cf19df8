# The border's length follows the number of rows.
def ticktack(size, moves):
    columns, rows = size
    marks = {(x, y): "xo"[turn % 2] for turn, (x, y) in enumerate(moves)}
    border = "-" * (rows + 2)
    lines = ["|" + "".join(marks.get((x + 1, y), " ") for x in range(columns)) + "|"
             for y in range(rows, 0, -1)]
    return [border, *lines, border]
