"""Reads the save in images of a board's stores, and puts a record's game there for `--load`."""

from engine.records import Reader
from engine.save import Save
from engine.save_search import SaveSearch
from hardware.flash import ERASED
from hardware.fram import FRAM_SLOT_BYTES, FRAM_SLOTS
from hardware.slot_layout import LARGEST_SAVE_BYTES, SAVE_OFFSET, SLOT_BYTES
from host_sim.errors import InputError


def save_in(nvm: bytes = b"", slots: bytes = b"", chip: bytes = b"") -> tuple[Save, str]:
    """The save that a board would start with, and what is wrong. `slots` is those files, joined."""
    slot_starts = range(SAVE_OFFSET, len(slots), SLOT_BYTES)
    chip_starts = range(0, len(chip), FRAM_SLOT_BYTES)[:FRAM_SLOTS]
    return SaveSearch(
        nvm,
        len(nvm.rstrip(ERASED)),
        [slots[start : start + LARGEST_SAVE_BYTES] for start in slot_starts],
        [chip[start : start + FRAM_SLOT_BYTES] for start in chip_starts],
        board_id=b"",
    ).read()


def nvm_with_game(reader: Reader, nvm: bytes, slots: bytes, chip: bytes) -> bytes:
    """A flash whose save is the newest, with this game. The settings and statistics are kept."""
    match = reader.match()
    if match.winners():
        raise InputError("this game is over, so there is nothing left to play")
    save, trouble = save_in(nvm, slots, chip)
    if trouble == "newer":
        raise InputError("the board holds a save from a newer Plouf: choose another --state")
    save.game = match.pack()
    save.number += 1
    return save.pack()
