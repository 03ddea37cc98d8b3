"""The two marks in the corner of every screen: whether all is saved, and the battery's gauge."""

from __future__ import annotations

from displayio import Group
from micropython import const

from ui.sprites import Sheet, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.battery import Battery

_EMPTY_BATTERY = const(2)  # the tiles: nothing, a tick, then the gauge from empty to full


class Status:
    def __init__(self) -> None:
        self.group = Group(x=1, y=1)
        sheet = Sheet("status")
        self.battery = sheet.sprite(self.group, 0, 0)
        self.saved = sheet.sprite(self.group, 12, 0)

    def update(self, saved: bool, battery: Battery | None) -> None:
        show_tile(self.saved, int(saved))
        if battery:
            show_tile(self.battery, _EMPTY_BATTERY + battery.bars)
