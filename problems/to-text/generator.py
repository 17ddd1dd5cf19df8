from typing import Any, Iterator

from judge_kit import Draw, Input
from named_calls import named_calls

SYMBOLS = "abc 01ABdefghijklmnopqrstuv.,!"


def message(text: str, code: dict[str, str]) -> list[Any]:
    return ["".join(code[c] for c in text), list(code.items())]


def generate(draw: Draw) -> Input:
    words = ["0", "1"]

    def split_a_word() -> None:
        short = [word for word in words if len(word) < 12]
        word = short[-1] if draw.chance(0.4) else draw.choice(short)
        words.remove(word)
        words.extend([word + "0", word + "1"])

    draw.many(split_a_word, 0, len(SYMBOLS) - 2)
    if draw.chance(0.2):
        words.remove(draw.choice(words))
    code = dict(zip(SYMBOLS, draw.shuffled(words)))
    return {"args": message("".join(draw.many(lambda: draw.choice(list(code)), 0, 200)), code)}


def cases() -> Iterator[Input]:
    small = {"a": "0", "b": "10", "c": "11"}
    comb = {c: "1" * n + "0" for n, c in enumerate("etaoinshrdlu")} | {"z": "1" * 12}
    fixed = {c: f"{n:05b}" for n, c in enumerate(SYMBOLS)}
    return named_calls({
        "empty text": message("", small),
        "repeated characters": message("aabba", small),
        "a space": message("a b", {"a": "00", "b": "01", " ": "1"}),
    }, {
        "one bit": message("a", small),
        "one character": message("c", small),
        "a code of one entry": message("xxx", {"x": "1"}),
        "ends with the shortest word": message("cba", small),
        "longest words come first": message("pqrs", {"s": "111", "r": "110", "q": "10", "p": "0"}),
        "an incomplete code": message("nyn", {"y": "010", "n": "11"}),
        "leading zeros": message("kjih", {"h": "1", "i": "01", "j": "001", "k": "000"}),
        "bits as characters": message("0110", {"0": "1", "1": "0"}),
        "spaces at both ends": message("  hi ", {"h": "10", " ": "0", "i": "11"}),
        "letter case matters": message("aAAa", {"A": "0", "a": "1"}),
        "punctuation": message('"#\\:\'', {'"': "00", "#": "01", "\\": "10", ":": "110",
                                           "'": "111"}),
        "longest words": message("zulez", comb),
        "words of equal length": message(SYMBOLS[::-1], fixed),
        "longest text": message("threelions" * 20, comb),
    })
