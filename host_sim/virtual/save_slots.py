"""The files that hold saves on a board's drive, as deploying makes them."""

from hardware.slot_layout import EMPTY_FILE, SLOT_BYTES, SLOT_MARK, SLOTS, SLOTS_FOLDER

EMPTY_PATH = f"{SLOTS_FOLDER}/{EMPTY_FILE}"
SLOT_PATHS = [f"{SLOTS_FOLDER}/{slot}" for slot in range(SLOTS)]
BLANK_SLOT = SLOT_MARK + bytes(SLOT_BYTES - 2 * len(SLOT_MARK)) + SLOT_MARK
BLANK_FILES = {EMPTY_PATH: b""} | dict.fromkeys(SLOT_PATHS, BLANK_SLOT)
