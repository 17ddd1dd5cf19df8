def trace(m: list[list[int]]) -> int:
    return sum(row[i] for i, row in enumerate(m))
