"""Reads a record from a file, a terminal's log, or the simulated board's console."""

import sys
from pathlib import Path
from typing import NamedTuple

from engine.records import Reader, RecordError, read_record
from host_sim.errors import InputError
from host_sim.formats.console_logs import cleaned_lines, games_in
from host_sim.formats.text_files import NumberedLine, check_readable, clean_line, read_raw_lines


class FoundRecord(NamedTuple):
    reader: Reader
    last_line: int


def open_record(path: Path | str, game_number: int | None = None) -> Reader:
    return find_record(path, game_number).reader


def find_record(path: Path | str, game_number: int | None = None) -> FoundRecord:
    """That game of the file, from 1, or else its last. With several, a note says which."""
    lines = list(cleaned_lines(read_raw_lines(path)))
    games = games_in(lines)
    if not games:
        return _read(lines, path, context=": there is no game in this file" if lines else "")
    chosen = game_number or len(games)
    if chosen > len(games):
        reason = f"there is no game {chosen}: the last in this file is game {len(games)}"
        raise InputError(reason, path, games[-1][0][0])
    if len(games) == 1:
        return _read(games[0], path)
    which = f"game {chosen} of {len(games)}"
    found = _read(games[chosen - 1], path, context=f" (in {which})")
    advice = "" if game_number else "; 'plouf replay --game N' reads another"
    print(f"{path}: read {which}{advice}", file=sys.stderr, flush=True)
    return found


def record_in(text: str) -> Reader:
    """For a record that is already in lower case, as the firmware prints it."""
    lines = enumerate(map(clean_line, text.splitlines()), start=1)
    return read_record((number, line) for number, line in lines if line)


def _read(lines: list[NumberedLine], path: Path | str, context: str = "") -> FoundRecord:
    try:
        return FoundRecord(read_record(lines), lines[-1][0])
    except RecordError as error:
        check_readable(dict(lines).get(error.line, ""), path, error.line)
        raise InputError(f"{error}{context}", path, error.line) from None
