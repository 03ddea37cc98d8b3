"""Reads which board a drive belongs to, and which CircuitPython it runs."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import webencodings

from host_sim.deploy.firmware import board_ids
from host_sim.errors import InputError
from host_sim.formats.output_files import explained

NAME = "boot_out.txt"
_OLDEST_MAJOR = 9
_LONGEST_BYTES = 4096  # CircuitPython keeps 512 at most
_VERSION = re.compile(r"CircuitPython\s+((\d{1,4})\.\d\S*)", re.IGNORECASE)
_BOARD_ID = re.compile(r"Board\s+ID\s*:[^\S\r\n]*([\w.-]+)", re.IGNORECASE)
_UNSAFE_ON_RP2350 = re.compile(r"9\.2\.0")  # the first for that chip; CircuitPython issue 9773
_SMALL_HEAP_ON_PICO_W = re.compile(r"9\.([01]\.|2\.[0-4](?!\d))")  # pull request 10027 raised it
_REWRITE = "reset the board, which writes it again"


@dataclass(frozen=True)
class BootOut:
    board_id: str
    version: str
    major: int


def is_on(drive: Path) -> bool:
    """Whatever the board and the version. Any drive may be asked, even one that we may not read."""
    try:
        return os.path.isfile(drive / NAME) and bool(_VERSION.search(_text_of(drive / NAME)))
    except InputError:
        return False


def read_boot_out(drive: Path) -> BootOut:
    path = drive / NAME
    text = _text_of(path)
    version, board = _VERSION.search(text), _BOARD_ID.search(text)
    if not version:
        raise InputError(f"this names no CircuitPython version: {_REWRITE}", path)
    if int(version[2]) < _OLDEST_MAJOR:
        raise InputError(
            f"CircuitPython {version[1]} is too old: install {_OLDEST_MAJOR} or newer "
            "from circuitpython.org/downloads",
            path,
        )
    if not board:
        raise InputError(f"this has no 'Board ID' line: {_REWRITE}", path)
    if board[1].lower() not in board_ids():
        raise InputError(
            f"Plouf does not know the board '{board[1]}': use one of {', '.join(board_ids())}, "
            "or see 'Adding a board' in docs/boards.md",
            path,
        )
    if board[1].lower().startswith("raspberry_pi_pico2") and _UNSAFE_ON_RP2350.match(version[1]):
        raise InputError(
            f"saving can crash this board on CircuitPython {version[1]}: install 9.2.1 or newer",
            path,
        )
    if board[1].lower() == "raspberry_pi_pico_w" and _SMALL_HEAP_ON_PICO_W.match(version[1]):
        raise InputError(
            f"CircuitPython {version[1]} leaves a Pico W too little memory: install 9.2.5 or newer",
            path,
        )
    return BootOut(board[1].lower(), version[1], int(version[2]))


def _text_of(path: Path) -> str:
    with explained("read it", path), path.open("rb") as file:
        return webencodings.decode(file.read(_LONGEST_BYTES), "utf-8")[0]
