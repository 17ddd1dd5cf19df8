"""Turns a generator's tables of arguments into named cases."""

from typing import Any, Iterator

from judge_kit import Input

Calls = dict[str, list[Any]]


def named_calls(visible: Calls, hidden: Calls) -> Iterator[Input]:
    for name, args in (visible | hidden).items():
        yield {"name": name, "hidden": name in hidden, "args": args}
