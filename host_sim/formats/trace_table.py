"""Finds the table in a trace's file, and separates its cells."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.records import quoted
from host_sim.errors import InputError
from host_sim.formats.text_files import NumberedLine, check_readable, read_raw_lines, visible
from host_sim.formats.trace_headings import Columns, NoAccelerationError, find_columns

NUMBER = re.compile(r"[+-]?(\d{1,40}([.,]\d{0,40})?|[.,]\d{1,40})(e[+-]?\d\d?)?", re.ASCII | re.I)

_MOST_MEGABYTES = 16
_MOST_LINE_LENGTH = 10_000
_MOST_LINES_BEFORE_HEADINGS = 50
_SEPARATORS = ";\t,| "  # all but the comma leave it free for decimals
# What a spreadsheet leaves in a cell that it cannot work out or show, in any of its languages.
_ERROR_CELL = (
    r"#(?:(?i:div/0!|n/a|value!|ref!|name\?|num!|null!)|[¡¿]?[A-ZÀ-Я/0_]{2,16}[!?]|N/?[ABDV]"
    r"|#+(?=\"?[,;\t]))(?=\"?\s*(?:[,;\t|]|$)|\s+[-+.\d])"
)
_BEFORE_COMMENT = re.compile(rf'(?:[^#"]+|"[^"]*"|"|{_ERROR_CELL})*')
_NO_DATA = re.compile(r"[\s,;\"]*|\"?sep=.?\"?\s*", re.I)  # the second is Excel's
_OTHER_SPACE = re.compile(r"[^\S\t ]")


class Table(NamedTuple):
    columns: Columns
    separator: str
    first_line: int
    rows: list[NumberedLine]


def read_table(path: Path | str) -> Table:
    """A title may stand above the headings."""
    lines = list(_filled_lines(path))
    for index, (number, line) in enumerate(lines[:_MOST_LINES_BEFORE_HEADINGS]):
        for separator in _SEPARATORS:
            cells = _cells(line, separator)
            if not index and len(cells) >= 3 and all(map(NUMBER.fullmatch, filter(None, cells))):
                return Table(Columns(), separator, number, lines)
            try:
                if columns := find_columns(cells, Path(path).name):
                    table = Table(columns, separator, number, lines[index + 1 :])
                    return _with_units(table, cells, Path(path).name)
            except InputError as error:
                raise type(error)(error.reason, path, number) from None
    if not lines:
        raise NoAccelerationError("there is no line of x,y,z here", path, 1)
    number, line = lines[0]
    check_readable(line, path, number)
    reason = f"expected numbers such as 0.5,0,1, or headings for x, y and z, found {quoted(line)}"
    raise NoAccelerationError(reason, path, number)


def row_cells(line: str, table: Table) -> list[str]:
    """At least one for each column. Whoever types a trace may change separators on the way."""
    cells = _cells(line, table.separator)
    if len(cells) < 3:
        cells = max((_cells(line, separator) for separator in _SEPARATORS), key=len)
    while table.columns.width == 3 < len(cells) and not cells[0]:  # a spreadsheet's margin
        del cells[0]
    return cells + [""] * (table.columns.width - len(cells))


def _filled_lines(path: Path | str) -> Iterator[NumberedLine]:
    for number, raw in read_raw_lines(path, _MOST_MEGABYTES):
        line = _OTHER_SPACE.sub(" ", visible(raw)).replace("\N{MINUS SIGN}", "-")
        if "#" in line and (data := _BEFORE_COMMENT.match(line)):
            line = data[0]
        if len(line) > _MOST_LINE_LENGTH:
            raise InputError(f"a line has at most {_MOST_LINE_LENGTH} characters", path, number)
        if not _NO_DATA.fullmatch(line):
            yield number, line


def _with_units(table: Table, headings: list[str], file_name: str) -> Table:
    """Loggers may give the units a line of their own, under the headings."""
    units = _cells(table.rows[0][1], table.separator) if table.rows else []
    if len(units) == len(headings) and not any(map(NUMBER.fullmatch, units)):
        joined = [f"{it} ({unit.strip('()[]')})" for it, unit in zip(headings, units, strict=True)]
        columns = find_columns(joined, file_name)
        if columns and (columns != table.columns or "-" in units):
            return table._replace(columns=columns, rows=table.rows[1:])
    return table


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":  # a unit in brackets stays with its heading
        line = " ".join(line.split()).replace(" (", "(").replace(" [", "[")
    line = line.replace("\0", "?")  # which Python 3.10's reader refuses
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    cells = [cell.strip('" \t') for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
