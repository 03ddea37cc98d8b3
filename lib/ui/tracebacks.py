"""Prints a fault with the source's files and lines, where the build has moved and joined them."""

from __future__ import annotations

import traceback

# A row is a built file, how many of its lines come before a source's, and that source.
_LINES = "plouf/lines.txt"


def print_fault(error: Exception) -> None:
    lines = "".join(traceback.format_exception(error)).rstrip().split("\n")
    print("\n".join([_in_the_source(line) for line in lines]))


def _in_the_source(line: str) -> str:
    if not line.startswith('  File "'):
        return line
    _, path, rest = line.split('"', 2)
    number = int(rest.split(",")[1].split()[1])
    line = f'  File "{path}", line {number}'  # without the function, which the build has renamed
    with open(_LINES) as rows:
        for row in rows:
            built, lines_before, source = row.split()
            if built == path and int(lines_before) < number:
                line = f'  File "{source}", line {number - int(lines_before)}'
    return line
