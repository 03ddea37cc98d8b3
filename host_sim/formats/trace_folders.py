"""Finds the traces in a folder. A sensor app's export has other files beside its one trace."""

import os
import re
import sys
from itertools import groupby
from pathlib import Path

from host_sim.errors import InputError
from host_sim.formats.trace_headings import NoAccelerationError
from host_sim.formats.trace_table import read_table

_SUFFIXES = (".csv", ".tsv")
# One recording, in the forms that an export may hold it. The first is the best.
_ACCELERATIONS = (
    "totalacceleration",
    "accelerometer",
    "acceleration",
    "rawdata",
    "linearaccelerometer",
    "linearacceleration",
    "accelerometeruncalibrated",
)
# Sensor Logger heads these as it does the acceleration.
_OTHER_SENSOR = re.compile(
    r"(gravity|gyro(scope)?|magnetometer|orientation)(uncalibrated)?|watchaccelerometer.*"
    r"|wristmotion|headphone"
)


def traces_in(path: Path) -> list[Path]:
    """A note on standard error names the files that were passed over."""
    if not os.path.isdir(path):
        return [path]
    files = sorted(filter(_is_table, path.rglob("*")), key=lambda file: (_folder(file), file))
    if not files:
        raise InputError("there is no .csv or .tsv file in this folder", path)
    traces: list[Path] = []
    for folder, group in groupby(files, _folder):
        inside = list(group)
        others = _passed_over(inside) if is_export(folder) else []
        traces += set(inside) - set(others)
        if others:
            names = ", ".join(file.relative_to(folder).as_posix() for file in others)
            print(f"{folder}: read the acceleration, and passed over {names}", file=sys.stderr)
    return sorted(traces)


def is_export(folder: Path) -> bool:
    files = folder.glob("*") if os.path.isdir(folder) else ()
    return any(_is_table(file) and _is_named_as_acceleration(file) for file in files)


def _passed_over(files: list[Path]) -> list[Path]:
    names = {_name(file) for file in files}
    worse = [name for name in _ACCELERATIONS if name in names][1:]

    def is_other(file: Path) -> bool:
        if _name(file) in worse or _OTHER_SENSOR.fullmatch(_name(file)):
            return True
        try:
            return not (_is_named_as_acceleration(file) or read_table(file))
        except InputError as error:  # any other is for the trace's reader to report
            return isinstance(error, NoAccelerationError)

    return list(filter(is_other, files))


def _is_table(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")


def _is_named_as_acceleration(file: Path) -> bool:
    return bool(re.match(r"(total|linear)?acc(el|$)|rawdata", _name(file)))


def _folder(file: Path) -> Path:
    """phyphox keeps its notes one folder down."""
    return file.parent.parent if file.parent.name == "meta" else file.parent


def _name(file: Path) -> str:
    """Its letters alone: some apps add the date."""
    return re.sub("[^a-z]", "", file.stem.lower())
