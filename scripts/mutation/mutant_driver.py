"""Runs one Python source on many inputs. Prints each result and then a zero byte."""

import io
import json
import signal
import sys
from pathlib import Path
from typing import Any

code = compile(Path(sys.argv[1]).read_text(), "mutant", "exec")
function = sys.argv[2:]
for case in json.load(sys.stdin):
    signal.setitimer(signal.ITIMER_PROF, 0.5)
    for name, text in case["files"].items():
        Path(name).write_text(text)
    sys.stdin, sys.argv = io.StringIO(case["stdin"]), ["mutant", *case["args"]]
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(code, names)
    if function:
        print(json.dumps(names[function[0]](*case["args"])), end="")
    print(end="\0", flush=True)
