"""Opens the board and reads the save. A picture comes first."""

from __future__ import annotations

import struct
from binascii import crc32

import microcontroller
from displayio import Group

from hardware.boards import open_board
from ui.sprites import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from engine.save import Save
    from hardware.parts import Parts
    from hardware.store import Store


def start() -> tuple[Parts, Save, str, str]:
    """The last two are what is wrong with the save, and with an FRAM."""
    parts = open_board(_show_first_picture)
    save, problem, chip_notice = _load_save(parts.store)
    return parts, save, problem, chip_notice


def _load_save(store: Store) -> tuple[Save, str, str]:
    # Imported here, so that the first picture does not wait for them.
    from engine.save_search import SaveSearch
    from engine.scratch import buffer
    from hardware.fram import FRAM_SLOTS
    from hardware.slot_layout import SLOTS

    store.buffer = memoryview(buffer)
    flash, slots, fram = store.flash, store.slots, store.fram
    search = SaveSearch(
        flash.nvm,
        flash.used_bytes,
        map(slots.read, range(SLOTS)),
        map(fram.read, range(FRAM_SLOTS)) if fram else (),
        struct.pack("<I", crc32(microcontroller.cpu.uid)),
    )
    slots.newest = search.in_slot.slot
    if fram:
        fram.newest = search.on_chip.slot
    save, problem = search.read()
    # Plugging in restarts the console, so a computer never sees slots that are ahead of the flash.
    if search.is_flash_behind() and problem in ("", "earlier"):
        store.copy_to_flash(save.pieces())
    return save, problem, search.chip_notice()


def _show_first_picture(display: BusDisplay) -> None:
    root = Group()
    picture(root, "title", 0)
    display.auto_refresh = False
    display.root_group = root
    display.refresh()
    while len(root):
        root.pop()  # the panel keeps it, and the heap is spared
