from elimination import is_safe_for_floats
from judge_kit import Input
from matrices import assert_matrix


def validate(case: Input) -> None:
    m, = case["args"]
    assert_matrix(m, most_rows=7, most_value=9)
    assert len(m) == len(m[0]), "the matrix is not square"
    assert is_safe_for_floats(m), "rounding could mislead an elimination in floating point"
