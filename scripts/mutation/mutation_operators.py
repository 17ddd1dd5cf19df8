"""Small mechanical changes to formatted Python or C++. Some do not compile; the caller sifts."""

import re
from typing import Iterator, NamedTuple

TOKEN = re.compile(r'''""".*?"""|(?://|#)[^\n]*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\w+'''
                   r"|::|->|<<|>>|&&|\|\||\+\+|--|[-+<>=!]=|\S|\n", re.DOTALL)
# These count only between spaces, which tells them from brackets, pointers and signs.
BINARY = {"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> ==", "==": "!= <= >=", "!=": "== < >",
          "+": "-", "-": "+", "*": "+", "/": "*", "%": "*", "+=": "-= =", "-=": "+= =",
          "&&": "||", "||": "&&", "and": "or", "or": "and"}
WORDS = {"++": "--", "--": "++", "min": "max", "max": "min", "sum": "max", "abs": "", "not": "",
         "!": "", "break": "continue", "continue": "break", "front": "back", "back": "front"}
JUNCTIONS = {"and", "or", "&&", "||"}
CONDITION_ENDS = {",", ";", ":", "?", "=", "if", "elif", "else", "while", "for", "return", "\n"}
STATEMENT = re.compile(
    r"(?m)^ +(?!return|if |for |while |using |const |//|\"\"\"|#)(\S.*[^:{,\n])$")

Edit = tuple[int, int, str]  # start, end, replacement


class Mutant(NamedTuple):
    source: str
    description: str


def far_end(tokens: list[re.Match[str]], first: int, step: int, ends: set[str]) -> re.Match[str]:
    """The last token of the expression that runs from `first` in the direction of `step`."""
    depth, index = 0, first
    while 0 <= index < len(tokens):
        text = tokens[index][0]
        depth += step * ((text in ("(", "[", "{")) - (text in (")", "]", "}")))
        if depth < 0 or (depth == 0 and text in ends and index != first):
            break
        index += step
    return tokens[index - step]


def changed_tokens(source: str) -> Iterator[Edit]:
    for token in TOKEN.finditer(source):
        text, (start, end) = token[0], token.span()
        if text in BINARY and source[start - 1] == " " and source[end].isspace():
            yield from ((start, end, other) for other in BINARY[text].split())
        elif text in WORDS or text == "-":
            yield start, end, WORDS.get(text, "")
        elif text.isdigit():
            yield from ((start, end, str(int(text) + change)) for change in (1, -1))
        elif len(text) == 3 and text[0] in "'\"":
            yield start, end, f"{text[0]}{chr(ord(text[1]) + 1)}{text[0]}"


def dropped_conditions(source: str, python: bool) -> Iterator[Edit]:
    tokens = [token for token in TOKEN.finditer(source) if python or token[0] != "\n"]
    for index, token in enumerate(tokens):
        if token[0] in JUNCTIONS:
            ends = CONDITION_ENDS | JUNCTIONS
            yield far_end(tokens, index - 1, -1, ends).start(), token.end(), ""
            yield token.start(), far_end(tokens, index + 1, 1, ends).end(), ""
        elif token[0] in ("if", "elif"):
            first = index + (1 if python else 2)
            end = far_end(tokens, first, 1, CONDITION_ENDS).end()
            for value in ("True", "False") if python else ("true", "false"):
                yield tokens[first].start(), end, value


def dropped_statements(source: str, python: bool) -> Iterator[Edit]:
    for statement in STATEMENT.finditer(source):
        yield statement.start(1), statement.end(1), "pass" if python else ";"


def mutants_of(source: str, python: bool) -> list[Mutant]:
    mutants = {}
    for start, end, text in sorted([*changed_tokens(source), *dropped_conditions(source, python),
                                    *dropped_statements(source, python)]):
        changed = source[:start] + text + source[end:]
        line = source.count("\n", 0, start)
        mutants[changed] = f"line {line + 1}: {changed.splitlines()[line].strip()}"
    return [Mutant(*mutant) for mutant in mutants.items() if mutant[0] != source]
