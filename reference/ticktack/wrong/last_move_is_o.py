# Counts the turns from the end, so o starts a game of odd length.
def ticktack(size, moves):
    columns, rows = size
    marks = {(x, y): "xo"[(len(moves) - turn) % 2] for turn, (x, y) in enumerate(moves)}
    border = "-" * (columns + 2)
    lines = ["|" + "".join(marks.get((x + 1, y), " ") for x in range(columns)) + "|"
             for y in range(rows, 0, -1)]
    return [border, *lines, border]
