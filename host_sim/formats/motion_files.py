"""Reads a motion trace: plain lines of x,y,z, or the table that a phone's sensor app exports."""

import csv
import itertools
import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import numpy as np

from engine.records import quoted
from host_sim.errors import InputError
from host_sim.formats.text_files import NumberedLine, check_readable, read_raw_lines, visible
from host_sim.formats.trace_headings import Columns, HeadingError, find_columns
from host_sim.formats.trace_scales import ScaleError, in_g, resampled
from host_sim.virtual.parts.hand import Sample

_MOST_G = 100
_MOST_MEGABYTES = 16
_MOST_LINE_LENGTH = 10_000
_MOST_LINES_BEFORE_HEADINGS = 50
_SECONDS_IN_A_DAY = 86_400

_SEPARATORS = ";\t,| "  # all but the comma leave it free for decimals
_NUMBER = re.compile(r"[+-]?(\d{1,40}([.,]\d{0,40})?|[.,]\d{1,40})(e[+-]?\d\d?)?", re.ASCII | re.I)
_CLOCK = re.compile(
    r"(?:(?P<year>\d{4})[-/.](?P<month>\d\d)[-/.](?P<day>\d\d)[ t_]|[\d/.-]{8,10} )?"
    r"(?:(?P<hours>\d\d?):)?(?P<minutes>\d\d?):(?P<seconds>\d\d)(?:[.,:](?P<fraction>\d{1,12}))?"
    r" ?(?:z|[+-]\d\d:?\d\d)?",
    re.ASCII | re.I,
)
# What a spreadsheet leaves in a cell that it cannot work out or show, in any of its languages.
_ERROR_CELL = (
    r"#(?:(?i:div/0!|n/a|value!|ref!|name\?|num!|null!)|[¡¿]?[A-ZÀ-Я/0_]{2,16}[!?]|N/?[ABDV]"
    r"|#+(?=\"?[,;\t]))(?=\"?\s*(?:[,;\t|]|$)|\s+[-+.\d])"
)
_BEFORE_COMMENT = re.compile(rf'(?:[^#"]+|"[^"]*"|"|{_ERROR_CELL})*')
_NO_DATA = re.compile(r"[\s,;\"]*|\"?sep=.?\"?\s*", re.I)  # the second is Excel's


class _RowError(Exception):
    """What is wrong with the line being read."""


def read_motion(path: Path | str) -> list[Sample]:
    """In g, 100 samples a second."""
    lines = list(_filled_lines(path))
    columns, first_line, rows = _split_at_headings(lines, path)
    numbers, times, values = [], list[float](), []
    for number, line in rows:
        try:
            if row := _row(line, columns):
                time, xyz = row
                if time is not None:
                    times.append(_seconds_or_number(time, times[-1] if times else None))
                    is_clock = ":" in time
                numbers.append(number)
                values.append(xyz)
        except _RowError as error:
            check_readable(line, path, number)
            raise InputError(str(error), path, number) from None
    if not values:
        raise InputError("there is no line of x,y,z here", path, 1)

    written = samples = np.array(values)
    try:
        if times:
            unit = 1 if is_clock else columns.seconds_in_a_unit
            samples = resampled(np.array(times), written, unit)
        samples = in_g(samples, columns)
    except ScaleError as error:
        raise InputError(str(error), path, first_line) from None
    if np.abs(samples).max() > _MOST_G:
        reason = f"an acceleration is at most {_MOST_G} g, and at rest is 0,0,1"
        raise InputError(reason, path, numbers[np.abs(written).max(axis=1).argmax()])
    return [(x, y, z) for x, y, z in samples.tolist()]


def _filled_lines(path: Path | str) -> Iterator[NumberedLine]:
    for number, raw in read_raw_lines(path, _MOST_MEGABYTES):
        line = raw if raw.isascii() and "\x1b" not in raw and "\x1a" not in raw else _plain(raw)
        if "#" in line and (data := _BEFORE_COMMENT.match(line)):
            line = data[0]
        if len(line) > _MOST_LINE_LENGTH:
            raise InputError(f"a line has at most {_MOST_LINE_LENGTH} characters", path, number)
        if not _NO_DATA.fullmatch(line):
            yield number, line


def _plain(raw: str) -> str:
    return re.sub(r"[^\S\t]", " ", visible(raw)).replace("\N{MINUS SIGN}", "-")


def _split_at_headings(
    lines: list[NumberedLine], path: Path | str
) -> tuple[Columns, int, list[NumberedLine]]:
    """The columns, the number of the table's first line, and the rows. A title may come first."""
    for index, (number, line) in enumerate(lines[:_MOST_LINES_BEFORE_HEADINGS]):
        for cells in _splittings(line):
            if len(cells) >= 3 and all(map(_NUMBER.fullmatch, cells)):
                return Columns(), number, lines
            try:
                if columns := find_columns(cells, Path(path).name):
                    return _with_units(columns, cells, lines[index:], path)
            except HeadingError as error:
                raise InputError(str(error), path, number) from None
    return Columns(), 1, lines


def _with_units(
    columns: Columns, headings: list[str], lines: list[NumberedLine], path: Path | str
) -> tuple[Columns, int, list[NumberedLine]]:
    """Loggers may give the units a line of their own, under the headings."""
    (number, _), *rows = lines
    for units in _splittings(rows[0][1]) if rows else ():
        if len(units) == len(headings) and not any(map(_NUMBER.fullmatch, units)):
            joined = [
                f"{name} ({unit.strip('()[]')})" for name, unit in zip(headings, units, strict=True)
            ]
            if (fuller := find_columns(joined, Path(path).name)) and fuller != columns:
                return fuller, number, rows[1:]
    return columns, number, rows


def _splittings(line: str) -> Iterator[list[str]]:
    """Its cells by each separator that it holds, the likeliest first."""
    for separator in _SEPARATORS:
        if separator == " ":  # a unit in brackets stays with its heading
            cells = re.findall(r'"[^"]*"|[^\s(\[]+(?: ?[(\[][^)\]]*[)\]])?', line)
        elif separator not in line:
            continue
        elif '"' in line:
            text = line.replace("\0", "?")  # which Python 3.10's reader refuses
            cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        else:
            cells = line.split(separator)
        cells = [cell.strip('" \t') for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _row(line: str, columns: Columns) -> tuple[str | None, list[float]] | None:
    """The time as written, and x, y and z. None for a row that only another sensor filled."""
    mistakes: list[str] = []
    for cells in _splittings(line):
        while columns.count == 3 < len(cells) and not cells[0]:  # a spreadsheet's margin
            del cells[0]
        if len(cells) > columns.count or (len(cells) < 2 and mistakes):
            mistakes.append(_wrong_width(line, len(cells), columns))
            continue
        is_sparse = columns.time is not None and sum(map(line.count, ",;\t")) >= columns.count - 1
        cells += itertools.repeat("", columns.count - len(cells))
        xyz = [cells[column] for column in columns.axes]
        time = None if columns.time is None else cells[columns.time]
        if all(map(_NUMBER.fullmatch, xyz)):
            return time, [float(cell.replace(",", ".")) for cell in xyz]
        if (
            is_sparse
            and time
            and not any(xyz)
            and (_NUMBER.fullmatch(time) or _CLOCK.fullmatch(time))
        ):
            return None
        mistakes.append(_wrong_cell(line, xyz))
    raise _RowError(mistakes[0])


def _wrong_width(line: str, count: int, columns: Columns) -> str:
    if columns == Columns():
        return (
            f"expected three numbers x,y,z such as 0.5,0,1, found {count} cells in {quoted(line)}: "
            "other columns need headings such as time,x,y,z, and decimal commas need semicolons"
        )
    return f"{count} cells under {columns.count} headings: decimal commas need semicolons"


def _wrong_cell(line: str, xyz: list[str]) -> str:
    axis, cell = next(
        pair for pair in zip("xyz", xyz, strict=True) if not _NUMBER.fullmatch(pair[1])
    )
    if cell.startswith("#"):
        return f"{axis} is {quoted(cell)}, a spreadsheet's error: fix that cell"
    if not any(map(_NUMBER.fullmatch, xyz)):
        return f"expected numbers such as 0.5,0,1, or headings for x, y and z, found {quoted(line)}"
    return f"expected a number for {axis}, found {quoted(cell) if cell else 'nothing'}"


def _seconds_or_number(written: str, last: float | None) -> float:
    if _NUMBER.fullmatch(written):
        time = float(written.replace(",", "."))
    elif clock := _CLOCK.fullmatch(written):
        time = _clock_seconds(clock)
        if last is not None and not clock["day"] and last - time > _SECONDS_IN_A_DAY / 2:
            time += _SECONDS_IN_A_DAY  # past midnight
    else:
        raise _RowError(f"expected a time such as 0.01 or 10:00:01.250, found {quoted(written)}")
    if last is not None and time < last:
        raise _RowError(
            f"the time goes back, to {quoted(written)}: a trace is one recording, in order"
        )
    return time


def _clock_seconds(clock: re.Match[str]) -> float:
    days = 0
    if clock["day"]:
        try:
            days = (date(*map(int, clock.group("year", "month", "day"))) - date(2000, 1, 1)).days
        except ValueError:
            raise _RowError(f"{quoted(clock[0])} is not a date") from None
    minutes = 60 * int(clock["hours"] or 0) + int(clock["minutes"])
    return (
        days * _SECONDS_IN_A_DAY
        + 60 * minutes
        + float(f"{clock['seconds']}.{clock['fraction'] or 0}")
    )
