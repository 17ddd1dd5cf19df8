# Returns an empty list instead of None.
def multiVecMat(v: list[int], m: list[list[int]]) -> list[int] | None:
    if len(v) != len(m[0]):
        return []
    return [sum(x * y for x, y in zip(row, v)) for row in m]
