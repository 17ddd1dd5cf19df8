"""Builds a reference and its mutants, and runs them within bounds of time, memory and output.

They run outside the judge's sandbox, so this is for the project's own references only.
"""

import json
import re
import resource
import subprocess
import sys
import warnings
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
COMPILER = ["g++", "-std=c++20", "-w", "-D_GLIBCXX_ASSERTIONS", "-I", str(HERE)]

Command = list[str]


def build_python(sources: list[str], function: str | None, folder: Path) -> dict[int, Command]:
    """The command for each source that compiles, by its index."""
    commands = {}
    for index, source in enumerate(sources):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile(source, "mutant", "exec")
        except SyntaxError:
            continue
        (folder / f"{index}.py").write_text(source)
        commands[index] = [sys.executable, "-S", str(HERE / "mutant_driver.py"), f"{index}.py",
                           *([function] if function else [])]
    return commands


def build_cpp(sources: list[str], function: str | None, folder: Path) -> dict[int, Command]:
    """All go into one binary, a namespace each: a build for each would take hours in all."""
    include = re.compile("(?m)^#include.*")
    name = function or "program"
    kept = {index: include.sub("", source).replace("int main(", "void program(")
            for index, source in enumerate(sources)}
    while True:
        table = ", ".join(f"m{index}::{name}" for index in kept)
        unit = ['#include "mutant_driver.hpp"', *include.findall(sources[0]),
                *(f'#line 1 "mutant{i}"\nnamespace m{i} {{{text}}}' for i, text in kept.items()),
                f'#line 1 "main"\nconstexpr decltype(&m0::{name}) table[] = {{{table}}};',
                "int main(int, char** argv) { driver::run(table[std::stoi(argv[1])]); }"]
        build = subprocess.run([*COMPILER, "-x", "c++", "-", "-o", folder / "mutants"], text=True,
                               input="\n".join(unit), stderr=subprocess.PIPE, check=False)
        if build.returncode == 0:
            return {index: ["./mutants", str(place)] for place, index in enumerate(kept)}
        broken = re.findall(r"(?m)^mutant(\d+):[\d:]+ +(?:error|required from here)", build.stderr)
        if not broken or "0" in broken:
            sys.exit(build.stderr)
        kept = {index: text for index, text in kept.items() if str(index) not in broken}


def as_numbers(value: Any, is_char: bool = False) -> str:
    """The form that mutant_driver.hpp reads. In these tasks a char occurs only first in a pair."""
    if isinstance(value, str):
        return str(ord(value)) if is_char else as_numbers(list(value.encode()))
    if isinstance(value, tuple):
        return f"{as_numbers(value[0], is_char=True)} {as_numbers(value[1])}"
    if isinstance(value, list):
        return " ".join([str(len(value)), *map(as_numbers, value)])
    return str(value)


def encode(cases: list[dict[str, Any]], python: bool) -> bytes:
    if python:
        return json.dumps(cases).encode()
    return " ".join(
        as_numbers(value) for case in cases
        for value in [len(case["files"]), *sum(case["files"].items(), ()), case["stdin"],
                      *case["args"]]).encode()


def bound_resources() -> None:
    for kind, most in ((resource.RLIMIT_AS, 256 << 20), (resource.RLIMIT_FSIZE, 32 << 20),
                       (resource.RLIMIT_CPU, 60), (resource.RLIMIT_CORE, 0)):
        resource.setrlimit(kind, (most, most))


def outputs(command: Command, inputs: bytes, folder: Path) -> list[str]:
    """One for each input, up to the first on which the program crashed or ran out of time."""
    with open(folder / "output", "wb") as output:
        subprocess.run(command, input=inputs, stdout=output, stderr=subprocess.DEVNULL, cwd=folder,
                       preexec_fn=bound_resources, check=False)
    return (folder / "output").read_bytes().decode("latin-1").split("\0")[:-1]
