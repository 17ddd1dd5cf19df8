def trace(m):
    return sum({m[i][i] for i in range(len(m))})


def matMul(a, b):
    n = len(a)
    return [[sum(a[i][k] * b[k][j] for k in range(n)) for j in range(n)]
            for i in range(n)]


def minesweeper(field):
    height, width = len(field), len(field[0])

    def count(row, column):
        mines = 0
        for y in range(row - 1, row + 2):
            for x in range(column - 1, column + 2):
                if y < height and x < width and field[y][x] == "*":
                    mines += 1
        return str(mines)

    return ["".join("*" if field[y][x] == "*" else count(y, x)
                    for x in range(width))
            for y in range(height)]
