import re

from judge_kit import Input
from matrices import assert_matrix

NUMBER = "(0|-?[1-9][0-9]*)"


def validate(case: Input) -> None:
    assert list(case["files"]) == list(case["args"]), "the argument names the only file"
    text = case["files"][case["args"][0]]
    assert re.fullmatch(f"({NUMBER}( {NUMBER})*\n)+", text), "expected lines of integers"
    assert_matrix([[int(word) for word in line.split()] for line in text.splitlines()])
