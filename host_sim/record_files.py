"""Opens a record file."""

from pathlib import Path

from engine.records import Reader, RecordError, read_record
from host_sim.errors import InputError
from host_sim.text_files import read_lines


def open_record(path: Path | str) -> Reader:
    try:
        return read_record((number, line.lower()) for number, line in read_lines(path))
    except RecordError as error:
        raise InputError(str(error), path, error.line) from None
