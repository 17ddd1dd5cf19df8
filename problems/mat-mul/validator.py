from judge_kit import Input
from matrices import assert_matrix


def validate(case: Input) -> None:
    a, b = case["args"]
    assert_matrix(a)
    assert_matrix(b)
    assert len(a[0]) == len(b), "the product of these sizes is undefined"
