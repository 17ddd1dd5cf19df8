import re

from judge_kit import Input


def validate(case: Input) -> None:
    bits, code = case["args"]
    assert 1 <= len(code) <= 30, "expected 1 to 30 entries"
    assert len(dict(code)) == len(code), "a character is repeated"
    assert all(re.fullmatch("[ -~][01]{1,12}", c + word) for c, word in code), "bad entry"
    words = sorted(word for _, word in code)
    assert not any(b.startswith(a) for a, b in zip(words, words[1:])), "not a prefix code"
    assert re.fullmatch(f"({'|'.join(words)}){{0,200}}", bits), "expected up to 200 code words"
