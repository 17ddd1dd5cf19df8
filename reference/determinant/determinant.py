def determinant(m: list[list[int]]) -> int:
    """Expands along the first row."""
    if not m:
        return 1
    total = 0
    for j, x in enumerate(m[0]):
        minor = [row[:j] + row[j + 1:] for row in m[1:]]
        total += (-x if j % 2 else x) * determinant(minor)
    return total
