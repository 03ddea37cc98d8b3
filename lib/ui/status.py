"""The two marks in the corner of every screen: whether all is saved, and the battery's gauge."""

from __future__ import annotations

from displayio import Group
from micropython import const

from ui.sprites import Sheet, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.battery import Battery

_BLANK = const(0)
_SAVED = const(1)
_EMPTY_BATTERY = const(2)


class Status:
    def __init__(self) -> None:
        self.group = Group(x=1, y=1)
        sheet = Sheet("status")
        self._gauge = sheet.sprite(self.group, 0, 0)
        self._saved = sheet.sprite(self.group, 12, 0)

    def update(self, saved: bool, battery: Battery | None) -> None:
        show_tile(self._saved, _SAVED if saved else _BLANK)
        if battery:
            show_tile(self._gauge, _EMPTY_BATTERY + battery.bars)
