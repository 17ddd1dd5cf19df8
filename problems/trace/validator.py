from judge_kit import Input
from matrices import assert_matrix


def validate(case: Input) -> None:
    m, = case["args"]
    assert_matrix(m)
    assert len(m) == len(m[0]), "the matrix is not square"
