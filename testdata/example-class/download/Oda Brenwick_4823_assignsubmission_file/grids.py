def trace(m):
    return sum(m[i][i] for i in range(len(m)))


def matMul(a, b):
    return [[sum(x * y for x, y in zip(row, column)) for column in zip(*b)]
            for row in a]


def minesweeper(field):
    height, width = len(field), len(field[0])

    def count(row, column):
        mines = 0
        for y in range(row - 1, row + 2):
            for x in range(column - 1, column + 2):
                if 0 <= y < height and 0 <= x < width and field[y][x] == "*":
                    mines += 1
        return str(mines)

    return ["".join("*" if field[y][x] == "*" else count(y, x)
                    for x in range(width))
            for y in range(height)]
