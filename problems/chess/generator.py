from typing import Iterator

from judge_kit import Draw, Input
from named_calls import named_calls

FILES = "abcdefgh"


def generate(draw: Draw) -> Input:
    free = [file + rank for rank in "12345678" for file in FILES]

    def piece() -> str:
        return draw.choice("PKQRBN") + free.pop(draw.integer(0, len(free) - 1))

    return {"args": [draw.many(piece, 0, 16), draw.many(piece, 0, 16)]}


def rank(letters: str, number: int) -> list[str]:
    return [f"{letter}{file}{number}" for letter, file in zip(letters, FILES)]


def cases() -> Iterator[Input]:
    return named_calls({
        "empty board": [[], []],
        "two kings": [["Kg1"], ["Kb6"]],
        "opening position": [rank("RNBQKBNR", 1) + rank("P" * 8, 2),
                             rank("RNBQKBNR", 8) + rank("P" * 8, 7)],
    }, {
        "only White": [["Qd4", "Nf3"], []],
        "only Black": [[], ["Qd5", "Nf6"]],
        "white corners": [["Ka1", "Qa8", "Rh1", "Bh8"], ["Kd4"]],
        "black corners": [["Ke5"], ["Ka1", "Qa8", "Rh1", "Bh8"]],
        "every white piece": [rank("KQRBNP", 4), ["Kh7"]],
        "every black piece": [["Kh2"], rank("KQRBNP", 5)],
        "a letter that is also a file": [["Bb2", "Bc4"], ["Bb7", "Bg5", "Pb5"]],
        "a shared rank": [["Pa4", "Pc4", "Ph4"], ["Pg4", "Pb4", "Pd4"]],
        "a shared file": [["Re1", "Pe4", "Ke7"], ["Qe8", "Pe5", "Ne2"]],
        "sides exchanged": [rank("RNBQKBNR", 8), rank("RNBQKBNR", 1)],
        "in falling order": [rank("PNBRQKPN", 3)[::-1], rank("NPKQRBNP", 6)[::-1]],
        "several queens": [["Qa2", "Qc7", "Qg3"], ["Qh5", "Qf1"]],
    })
