"""The modules built into CircuitPython, on Blinka where it has them, as strict as the board."""
