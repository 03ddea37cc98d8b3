"""Switches on a console that is already in some situation."""

import struct
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine import REAL_DICE
from engine.save import MAGIC, VERSION, Save
from engine.settings import LANGUAGE
from host_sim.device import Device
from host_sim.formats.record_files import record_in
from host_sim.formats.texts import LANGUAGES

Screens = Iterator[tuple[str, Device]]  # a screen's name, and the device while it shows it


def staged_save(
    record: str = "",
    levels: Sequence[int] = (),
    real_dice: bool = False,
    language: str = "en",
    options: int = 0,
) -> Save:
    """A save that holds the game of a record, whose lines are separated by `;`."""
    save = Save()
    save.settings[LANGUAGE] = LANGUAGES.index(language)
    if record:
        match = record_in(record.replace(";", "\n")).match()
        match.table.levels = list(levels) or match.table.levels
        match.table.options |= options | REAL_DICE * real_dice
        save.game = match.pack()
    return save


def newer_save(save: Save) -> bytes:
    """As the next version of the format would frame it."""
    frame = MAGIC + bytes([VERSION + 1]) + save.pack()[len(MAGIC) + 1 : -5]
    return frame + struct.pack("<IB", crc32(frame), 0)


def continued(save: Save, dice: Iterable[int] = (), **options: Any) -> Device:
    """Inside the saved game, with these dice to come."""
    device = Device(nvm=save.pack(), dice=dice, **options)
    device.press("a")
    device.wait(200)
    return device
