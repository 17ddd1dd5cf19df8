# list.index finds the first of several equal elements.
def negativeIndices(m: list[list[int]]) -> list[tuple[int, int]]:
    return [(i, row.index(x)) for i, row in enumerate(m) for x in row if x < 0]
