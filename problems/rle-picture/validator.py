import re

from judge_kit import Input


def validate(case: Input) -> None:
    assert list(case["files"]) == ["encoded.txt"], "the only file is encoded.txt"
    *lines, rest = case["files"]["encoded.txt"].split("\n")
    assert 1 <= len(lines) <= 50 and not rest, "expected 1 to 50 whole lines"
    for line in lines:
        tokens = line.split(" ")
        assert len(tokens) <= 20, "a line has more than 20 tokens"
        for token in tokens:
            assert re.fullmatch("[!-/:-~][1-9][0-9]*", token), f"{token!r} is not a token"
            assert int(token[1:]) <= 200, "a count is above 200"
