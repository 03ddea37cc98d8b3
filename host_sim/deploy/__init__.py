"""Puts the firmware on a CIRCUITPY drive, and keeps what was there."""

# The content of each file, by its path from the drive's root, written with forward slashes.
Files = dict[str, bytes]

CODE = "code.py"
SAFE_MODE = "safemode.py"
SETTINGS = "settings.toml"
