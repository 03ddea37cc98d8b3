"""A board interns each name that it loads, on its heap and for good, unless its ROM has it."""

from host_sim import circuitpython_api
from host_sim.builder.spare_names import IN_ROM
from host_sim.checks.budget.firmware import Firmware


def names_in_rom(firmware: Firmware) -> set[str]:
    """The stand-ins bring their own keywords, and MicroPython's ROM the language's."""
    tables = (circuitpython_api.METHODS, circuitpython_api.MODULES, circuitpython_api.CLASSES)
    native = {name for table in tables for names in table.values() for name in names}
    loaded = {name for piece in firmware.pieces.values() for name in piece.names}
    return loaded & {*IN_ROM, *circuitpython_api.BUILTINS, *circuitpython_api.MODULES, *native}
