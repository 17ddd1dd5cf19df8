"""Confines each syntax error to the top-level definition that holds it."""

from judge_findings import UNREADABLE, Fault, syntax_fault

CONTINUATIONS = ("else", "elif", "except", "finally")
OPENERS = ("def", "class", "async", "import", "from")


def first_words(line: str) -> "list[str]":
    return "".join(c if c.isalnum() or c == "_" else " " for c in line).split() + ["", ""]


def statement_starts(lines: "list[str]") -> "list[int]":
    """The lines on which a top-level statement may start, and then the end of the file."""
    starts = [0]
    decorated = False
    for index, line in enumerate(lines):
        if line[:1] not in " \t\f#)]}" and first_words(line)[0] not in CONTINUATIONS:
            if index and not decorated:
                starts.append(index)
            decorated = line.startswith("@")
    return starts + [len(lines)]


def defined_name(lines: "list[str]") -> str:
    line = next((line for line in lines if line.strip()[:1] not in "@#"), "")
    words = [word for word in first_words(line) if word != "async"]
    if words[0] in ("def", "class"):
        return words[1]
    return words[0] if line.partition("=")[0].strip() == words[0] else ""


def error_in(lines: "list[str]", start: int, end: int) -> "Exception | None":
    try:
        compile("\n" * start + "\n".join(lines[start:end]) + "\n", "", "exec", dont_inherit=True)
    except UNREADABLE as error:
        return error
    return None


def read_statement(lines: "list[str]", starts: "list[int]") -> "tuple[int, Exception | None]":
    """How many of `starts` the statement takes: strings and brackets may reach the margin."""
    first = error = error_in(lines, starts[0], starts[1])
    count = 1
    while error and count + 1 < len(starts) and any(
            sign in str(error) for sign in ("never closed", "triple-quoted", "EOF")):
        count += 1
        error = error_in(lines, starts[0], starts[count])
    if error is None:
        return count, None
    string_closed = "triple-quoted" in str(first) and "triple-quoted" not in str(error)
    return 1, error if string_closed else first


def repair(source: str, file: str) -> "tuple[str, list[tuple[str, str, Fault]]]":
    """The source with broken statements blanked, and the name, text and fault of each of them."""
    lines = source.split("\n")
    if error_in(lines, 0, len(lines)) is None:
        return source, []
    kept = list(lines)
    broken = []
    starts = statement_starts(lines)
    previous = 0
    while len(starts) > 1:
        start = starts[0]
        count, error = read_statement(lines, starts)
        starts = starts[count:]
        if error:
            # A line of a function's body that slipped to the margin still belongs to it.
            if "outside function" in str(error) and defined_name(kept[previous:start]):
                start = previous
            # What follows may be the inside of a broken string, so go on at a sure start.
            while len(starts) > 1 and not (
                    first_words(lines[starts[0]])[0] in OPENERS
                    or defined_name(lines[starts[0]:starts[1]])
                    or ("triple-quoted" not in str(error) and '"""' not in lines[starts[0]]
                        and error_in(lines, starts[0], starts[1]) is None)):
                starts = starts[1:]
            text = lines[start:starts[0]]
            broken.append((defined_name(text), "\n".join(text), syntax_fault(error, file, lines)))
            kept[start:starts[0]] = [""] * len(text)
        previous = start
    return "\n".join(kept), broken
