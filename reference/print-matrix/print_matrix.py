def printMatrix(m: list[list[int]]) -> None:
    for row in m:
        print(*row)
