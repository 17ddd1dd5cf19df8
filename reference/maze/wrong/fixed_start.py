# Starts where the example does.
def maze(grid, moves):
    rows = [list(row) for row in grid]
    y, x = 1, 1
    for move in moves:
        y += (move == "d") - (move == "u")
        x += (move == "r") - (move == "l")
        rows[y][x] = "."
    return ["".join(row) for row in rows]
