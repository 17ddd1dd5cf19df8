# Compares the rows of a with the columns of b, and refuses products that exist.
def matMul(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    if len(a) != len(b[0]):
        return None
    return [[sum(x * y for x, y in zip(row, column)) for column in zip(*b)] for row in a]
