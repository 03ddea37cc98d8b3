"""Reads the tables beside this file. `host_sim.strategy` writes them."""

from __future__ import annotations


def read_into(table: bytearray, name: str, start: int = 0) -> bytearray:
    with open(__file__[: __file__.rfind("table_files")] + name, "rb") as file:
        file.seek(start)
        if file.readinto(table) != len(table):
            raise OSError(name + " is cut short")
    return table
