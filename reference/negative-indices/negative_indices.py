def negativeIndices(m: list[list[int]]) -> list[tuple[int, int]]:
    return [(i, j) for i, row in enumerate(m) for j, x in enumerate(row) if x < 0]
