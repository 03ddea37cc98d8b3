"""A Pico's native modules, as far as the firmware uses them. All of this runs under MicroPython."""
