# The recursion ends at two rows, so a single element gives 0.
def determinant(m: list[list[int]]) -> int:
    """Expands along the first row."""
    if len(m) == 2:
        return m[0][0] * m[1][1] - m[0][1] * m[1][0]
    total = 0
    for j, x in enumerate(m[0]):
        minor = [row[:j] + row[j + 1:] for row in m[1:]]
        total += (-x if j % 2 else x) * determinant(minor)
    return total
