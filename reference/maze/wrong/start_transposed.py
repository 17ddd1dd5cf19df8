# Exchanges the row and the column of the start.
def maze(grid, moves):
    rows = [list(row) for row in grid]
    x, y = divmod("".join(grid).index("s"), len(grid[0]))
    for move in moves:
        y += (move == "d") - (move == "u")
        x += (move == "r") - (move == "l")
        rows[y][x] = "."
    return ["".join(row) for row in rows]
