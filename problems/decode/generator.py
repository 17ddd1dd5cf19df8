from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls


def generate(draw: Draw) -> Input:
    unused = list("EFGHXYZxyz01")
    lengths = dict.fromkeys("ABe9 ", 1)

    def symbol(longest: int) -> str:
        options = [c for c, length in lengths.items() if length <= longest]
        return draw.choice(options[-2:] if draw.chance(0.4) else options)

    def entry() -> tuple[str, str]:
        key, pair = unused.pop(draw.integer(0, len(unused) - 1)), symbol(20) + symbol(20)
        lengths[key] = lengths[pair[0]] + lengths[pair[1]]
        return key, pair

    dictionary = draw.many(entry, 0, 12)
    return {"args": ["".join(draw.many(lambda: symbol(40), 0, 50)), dictionary]}


def cases() -> Iterator[Input]:
    keys = "BCDEFGHIJKLM"
    chain = [(key, before + key.lower()) for before, key in zip("A" + keys, keys)]
    doubling = [(key, before * 2) for before, key in zip(keys, keys[1:10])]
    return named_calls({
        "one entry": ["XcX", [("X", "ab")]],
        "empty dictionary": ["ABC", []],
        "empty text": ["", [("X", "ab")]],
        "keys in any order": ["A", [("Z", "xy"), ("A", "ZZ")]],
    }, {
        "nothing at all": ["", []],
        "one plain character": ["q", [("Q", "rs")]],
        "an unused entry": ["PaP", [("P", "mn"), ("R", "PP")]],
        "a key on the left of a pair": ["V", [("U", "ab"), ("V", "Uc")]],
        "a key on the right of a pair": ["V", [("U", "ab"), ("V", "cU")]],
        "letter case matters": ["kK", [("k", "AB"), ("K", "kb")]],
        "digits": ["1203", [("2", "77"), ("1", "28")]],
        "spaces are kept": [" T  T ", [("S", "a "), ("T", " S")]],
        "keys in falling order": ["WXYZ", [("Z", "ab"), ("Y", "Zc"), ("X", "YZ"), ("W", "dX")]],
        "equal pairs": ["GH", [("G", "no"), ("H", "no")]],
        "deepest nesting": ["M", chain],
        "longest text": ["BxDyF" * 10, chain],
        "long result": ["KJIH", [("B", "ab"), *doubling]],
    })
