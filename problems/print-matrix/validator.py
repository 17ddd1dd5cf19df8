from judge_kit import Input
from matrices import assert_matrix


def validate(case: Input) -> None:
    assert_matrix(case["args"][0])
