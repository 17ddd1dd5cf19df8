import re

from judge_kit import Input


def validate(case: Input) -> None:
    text, dictionary = case["args"]
    assert re.fullmatch("[A-Za-z0-9 ]{0,50}", text), "expected up to 50 letters, digits and spaces"
    assert len(dictionary) <= 12, "too many entries"
    keys = {key for key, _ in dictionary}
    assert len(keys) == len(dictionary), "a key is repeated"
    lengths: dict[str, int] = {}
    for key, pair in dictionary:
        assert re.fullmatch("[A-Za-z0-9][A-Za-z0-9 ]{2}", key + pair), f"bad entry for {key!r}"
        assert all(c in lengths or c not in keys for c in pair), \
            f"{key!r} refers to itself or to a later entry"
        lengths[key] = sum(lengths.get(c, 1) for c in pair)
    assert sum(lengths.get(c, 1) for c in text) <= 2000, "the result is too long"
