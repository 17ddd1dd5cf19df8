"""Reads a submission without running it."""

import sys

with open(sys.argv[1] + sys.argv[2], encoding="utf-8") as file:
    try:
        compile(file.read(), sys.argv[2], "exec", dont_inherit=True)
        if sys.argv[2].rpartition("/")[2].removesuffix(".py") in sys.stdlib_module_names:
            print("shadows", end="\0")
    except SyntaxError as error:
        print("syntax", error.lineno, error.msg, error.text, sep="\0", end="\0")
