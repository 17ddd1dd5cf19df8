# A second visit takes the dot away.
def maze(grid, moves):
    rows = [list(row) for row in grid]
    y, x = divmod("".join(grid).index("s"), len(grid[0]))
    for move in moves:
        y += (move == "d") - (move == "u")
        x += (move == "r") - (move == "l")
        rows[y][x] = "." if rows[y][x] == " " else " "
    return ["".join(row) for row in rows]
