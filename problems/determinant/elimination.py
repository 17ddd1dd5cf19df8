"""Keeps out the matrices on which a correct elimination in floating point would go wrong."""

from fractions import Fraction

from matrices import Matrix

MOST_SINGULAR_ROWS = 5


def is_safe_for_floats(m: Matrix) -> bool:
    """Rounding must not turn a zero pivot into a tiny one, which a student's code divides by.

    So a zero may be met only while all pivots have been powers of two, or in the last place of a
    matrix that is too small to magnify the error.
    """
    rows = [[Fraction(x) for x in row] for row in m]
    exact = True
    while rows:
        if rows[0][0] == 0 and not exact:
            return len(rows) == 1 and len(m) <= MOST_SINGULAR_ROWS
        first = next((i for i, row in enumerate(rows) if row[0]), None)
        if first is None:
            return len(m) <= MOST_SINGULAR_ROWS
        rows[0], rows[first] = rows[first], rows[0]
        pivot, *top = rows.pop(0)
        exact = exact and pivot.numerator.bit_count() == 1
        rows = [[x - row[0] / pivot * y for x, y in zip(row[1:], top)] for row in rows]
    return True
