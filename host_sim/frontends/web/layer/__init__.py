"""A Pico's native modules, as far as the firmware uses them. All of this runs under MicroPython."""

import sys

from host_sim.stand_ins import Members

# First of all, since the large view imports it too.
sys.modules.setdefault("__future__", Members(annotations=None))  # type: ignore[arg-type]
