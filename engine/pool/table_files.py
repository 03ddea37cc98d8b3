"""Loads the tables beside this file. `host_sim.strategy` writes them."""

from __future__ import annotations


def load(name: str, size: int) -> bytearray:
    table = bytearray(size)
    with open(__file__[: __file__.rfind("table_files")] + name, "rb") as file:
        if file.readinto(table) != size:
            raise OSError(name + " is cut short")
    return table
