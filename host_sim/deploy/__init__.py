"""Puts the firmware on a CIRCUITPY drive, and keeps what was there."""

from host_sim.builder import CODE, SAFE_MODE, Files

__all__ = ["CODE", "LIBRARIES", "SAFE_MODE", "SETTINGS", "Files"]

LIBRARIES = "lib"
SETTINGS = "settings.toml"
LARGEST_BOARD_BYTES = 32 << 20  # of a board's whole drive
