"""Reads a motion trace: plain lines of x,y,z, or the table that a phone's sensor app exports."""

import math
import re
from pathlib import Path

import numpy as np

from engine.records import quoted
from host_sim.errors import InputError
from host_sim.formats.text_files import check_readable
from host_sim.formats.trace_headings import Columns
from host_sim.formats.trace_scales import in_g, resampled
from host_sim.formats.trace_table import NUMBER, read_table, row_cells
from host_sim.virtual.parts.hand import Sample

_MOST_G = 100
_SECONDS_IN_A_DAY = 86_400
_NO_TIME = ("", "time")  # Physics Toolbox writes both, now and then
_CLOCK = re.compile(  # a trace lasts under an hour, so a date adds nothing
    r"(?:[\d/.-]{8,10}[ t_])?(?:(\d\d?):)?(\d\d?):(\d\d?)(?:[.,:](\d{1,12}))?"
    r" ?(?:z|[+-]\d\d:?\d\d)?",
    re.ASCII | re.I,
)


def read_motion(path: Path | str) -> list[Sample]:
    """In g, 100 samples a second."""
    table = read_table(path)
    columns = table.columns
    numbers, times, values = [], [], []
    latest, unit = -math.inf, columns.seconds_in_a_unit
    for number, line in table.rows:
        cells = row_cells(line, table)
        try:
            time = None if columns.time is None else cells[columns.time]
            is_sparse = line.count(table.separator) >= columns.width - 1
            if time is not None and is_sparse and not any(cells[it] for it in columns.axes):
                continue  # only another sensor filled this row
            values.append(_values(cells, columns))
            numbers.append(number)
            if time is not None:
                times.append(_time(time, latest))
                latest = max(latest, times[-1])  # which passes over a NaN
                unit = 1 if ":" in time else unit
        except InputError as error:
            check_readable(line, path, number)
            raise InputError(error.reason, path, number) from None
    if not values:
        raise InputError("there is no line of x,y,z here", path, 1)

    written = np.array(values).reshape(len(values), -1, 3).sum(axis=1)
    try:
        samples = in_g(resampled(np.array(times), written, unit) if times else written, columns)
    except InputError as error:
        raise InputError(error.reason, path, table.first_line) from None
    if np.abs(samples).max() > _MOST_G:
        reason = f"an acceleration is at most {_MOST_G} g, and at rest is 0,0,1"
        raise InputError(reason, path, numbers[np.abs(written).max(axis=1).argmax()])
    return [(x, y, z) for x, y, z in samples.tolist()]


def _values(cells: list[str], columns: Columns) -> list[float]:
    if len(cells) > columns.width:
        raise InputError(
            f"expected {columns.width} cells, found {len(cells)}: other columns need headings "
            "such as time,x,y,z, and decimal commas need semicolons"
        )
    written = [cells[column] for column in columns.axes]
    for axis, cell in zip("xyzxyz", written, strict=False):
        if cell.startswith("#"):
            raise InputError(f"{axis} is {quoted(cell)}, a spreadsheet's error: fix that cell")
        if not NUMBER.fullmatch(cell):
            found = quoted(cell) if cell else "nothing"
            raise InputError(f"expected a number for {axis}, found {found}")
    return [float(cell.replace(",", ".")) for cell in written]


def _time(written: str, latest: float) -> float:
    """A number as it is, a clock's time in seconds, and NaN for none."""
    if NUMBER.fullmatch(written):
        time = float(written.replace(",", "."))
    elif clock := _CLOCK.fullmatch(written):
        hours, minutes, seconds, fraction = clock.groups("0")
        time = 3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}")
        if latest - time > _SECONDS_IN_A_DAY / 2:
            time += _SECONDS_IN_A_DAY  # past midnight
    elif written.lower() in _NO_TIME:
        return math.nan
    else:
        raise InputError(f"expected a time such as 0.01 or 10:00:01.250, found {quoted(written)}")
    if time < latest:
        raise InputError(
            f"the time goes back, to {quoted(written)}: a trace is one recording, in order"
        )
    return time
