from judge_kit import Input
from matrices import MOST_ROWS, MOST_VALUE, assert_matrix


def validate(case: Input) -> None:
    v, m = case["args"]
    assert_matrix(m)
    assert len(m) == len(m[0]), "the matrix is not square"
    assert len(v) <= MOST_ROWS + 1, "the vector is too long"
    assert all(abs(x) <= MOST_VALUE for x in v), "a value of the vector is too large"
