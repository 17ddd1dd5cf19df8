from judge_kit import Input
from pictures import assert_picture


def validate(case: Input) -> None:
    assert_picture(case["args"][0], ".#", 20)
