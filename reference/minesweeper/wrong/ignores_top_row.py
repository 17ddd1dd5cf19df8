# The bound on rows is off by one, so mines in the top row are not counted.
def minesweeper(field):
    height, width = len(field), len(field[0])

    def count(row, column):
        return sum(field[y][x] == "*"
                   for y in range(row - 1, row + 2) if 0 < y < height
                   for x in range(column - 1, column + 2) if 0 <= x < width)

    return ["".join("*" if field[y][x] == "*" else str(count(y, x)) for x in range(width))
            for y in range(height)]
