from judge_kit import Input
from pictures import assert_picture


def validate(case: Input) -> None:
    field, shots = case["args"]
    assert_picture(field, "o ", 10)
    assert len(field) == len(field[0]) == 10, "the field is not 10 by 10"
    assert len(shots) <= 120, "too many shots"
    assert all("a" <= column <= "j" and 1 <= row <= 10 for column, row in shots), \
        "a shot is off the field"
