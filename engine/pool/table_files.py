"""Reads the tables beside this file. `host_sim.generators.strategy` writes them."""

from __future__ import annotations

from engine.save import MAGIC
from engine.scratch import buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_name_in_buffer, _start_in_buffer = "", 0


def open_table(name: str) -> Any:
    return open(__file__[: __file__.rfind("table_files")] + name, "rb")


def read_into(table: bytearray | memoryview, file: Any, start: int = 0) -> None:
    file.seek(start)
    if file.readinto(table) != len(table):
        raise OSError("a table of Pool Party is cut short")


def load_table(name: str, start: int, size: int) -> bytearray:
    """What it returns starts with that part of the file, until another table or a save is there."""
    global _name_in_buffer, _start_in_buffer
    if name != _name_in_buffer or start != _start_in_buffer or buffer[0] == MAGIC[0]:
        _name_in_buffer = ""  # in case the reading fails half way
        with open_table(name) as file:
            read_into(memoryview(buffer)[:size], file, start)
        _name_in_buffer, _start_in_buffer = name, start
    return buffer
