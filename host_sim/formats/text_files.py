"""Reads the files that people type or save from a terminal: records, scenarios and traces."""

import re
import unicodedata
from pathlib import Path

import webencodings

from host_sim.errors import InputError, cause

NumberedLine = tuple[int, str]

# A terminal's log keeps colour codes, and CircuitPython's updates of the window title.
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07\x1b\r\n]*(?:\x07|\x1b\\)")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
_LINE_END = re.compile(r"\r{0,3}\n|\r")  # each conversion to CRLF can add a CR
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\udc80-\udcff\ufffd]")
_PIECE = re.compile(".{1,500}")  # putting a run of accents in order takes quadratic time
_PACKED_FILE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .zip and .xlsx; .xls
_MEGABYTE = 1024 * 1024


def read_lines(path: Path | str) -> list[NumberedLine]:
    """The lines that say something, without comments and with single plain spaces."""
    lines = [(number, clean_line(raw)) for number, raw in read_raw_lines(path)]
    for number, line in lines:
        check_readable(line, path, number)
    return [(number, line) for number, line in lines if line]


def read_raw_lines(path: Path | str, most_megabytes: int = 1) -> list[NumberedLine]:
    """All but the empty ones, as saved. Bytes that are not UTF-8 come as lone surrogates."""
    try:
        with open(path, "rb") as file:
            data = file.read(most_megabytes * _MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read it: {cause(error)}", path, 1) from None
    if data.startswith(_PACKED_FILE_STARTS):
        reason = "this is a zip archive or a spreadsheet: unpack it, or save it as text or CSV"
        raise InputError(reason, path, 1)
    if len(data) > most_megabytes * _MEGABYTE:
        raise InputError(f"the file is over {most_megabytes} MB", path, 1)
    try:
        text, _ = webencodings.decode(data, "utf-8", "surrogateescape")
    except UnicodeError:
        raise InputError("this UTF-16 is damaged: save the file as UTF-8", path, 1) from None
    return [(number, line) for number, line in enumerate(_LINE_END.split(text), start=1) if line]


def clean_line(raw: str) -> str:
    text = " ".join(visible(raw).partition("#")[0].split())
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def visible(raw: str) -> str:
    # A lone 0xA0 is the no-break space of Windows' and Latin-1's single bytes.
    return _INVISIBLE.sub("", _TERMINAL_CODE.sub("", raw)).replace("\udca0", " ")


def readable_part(line: str) -> str:
    return _UNREADABLE.sub("", line)


def check_readable(line: str, path: Path | str, number: int) -> None:
    if _UNREADABLE.search(line):
        raise InputError("this line is not plain text: save the file as UTF-8", path, number)
