"""The display: one screen at a time, with the marks of the save and the battery in its corner."""

from __future__ import annotations

import gc

from displayio import Group

from ui import HEIGHT, WIDTH, redraws
from ui.colours import BLACK
from ui.sprites import Sheet, box, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from hardware.battery import Battery
    from ui.tabletop import Tabletop

_EMPTY_BATTERY_TILE = 2  # the tiles: nothing, a tick, then the gauge from empty to full


class _Status(Group):
    """The corner's marks. It is on every screen, so a large view finds the tabletop here."""

    def __init__(self, tabletop: Tabletop) -> None:
        super().__init__(x=1, y=1)
        self.tabletop = tabletop


class Screen:
    def __init__(self, display: BusDisplay, tabletop: Tabletop) -> None:
        self._display = display
        self._status = _Status(tabletop)
        sheet = Sheet("status")
        self._gauge = sheet.sprite(self._status, 0, 0)
        self._tick = sheet.sprite(self._status, 12, 0)
        self._root = Group()
        self._root.append(self._status)
        self._is_new = False

    def clear(self) -> None:
        """Let go of what is on the screen. Its picture stays until the next refresh."""
        self.restore(Group())

    def make_room(self) -> None:
        """Clear it, and collect what was on it at once: 15 ms, for a less fragmented heap."""
        was_clear = len(self._root) == 1  # but for the status
        self.clear()
        if not was_clear:
            gc.collect()

    def stage(self, colour: int = BLACK) -> Group:
        """A new, empty screen."""
        self.make_room()
        stage = Group()
        if colour != BLACK:  # which is what an uncovered pixel shows, in a third of the time
            # A pixel larger all round: before 9.2.2, a box on a turned display is a pixel off.
            box(stage, -1, -1, WIDTH + 2, HEIGHT + 2, colour)
        self._root.insert(0, stage)
        return stage

    def detach(self) -> Group:
        """The whole screen, to bring back after another has been shown."""
        kept = self._root
        self._switch_to(Group())
        gc.collect()  # so that the next screen fills the gaps, and leaves large blocks free
        return kept

    def restore(self, root: Group) -> None:
        """Show a screen that was detached, or built beforehand: a group that holds its stage."""
        old_stages = self._switch_to(root)
        # A stray pointer to the old screen would otherwise keep all that was on it.
        for index in range(len(old_stages)):
            old_stage: Any = old_stages[index]
            while len(old_stage):
                old_stage.pop()

    def _switch_to(self, root: Group) -> Group:
        """Returns what is left of the screen that it replaces."""
        old_root = self._root
        redraws.make_all()
        root.append(old_root.pop())  # the status, which is always on top
        self._display.root_group = self._root = root
        self._is_new = True
        return old_root

    # The loop's side.

    def show_status(self, is_saved: bool, battery: Battery | None) -> None:
        show_tile(self._tick, int(is_saved))
        if battery:
            show_tile(self._gauge, _EMPTY_BATTERY_TILE + battery.bars)

    def refresh(self) -> bool:
        """True if this shows a new screen."""
        is_new = self._is_new
        if is_new:
            self._is_new = False
            redraws.make_all()
        self._display.refresh()
        return is_new

    def catch_up(self) -> bool:
        """Show a frame's worth of the changes that wait. False if there were none."""
        has_changed = redraws.make_some()
        if has_changed:
            self._display.refresh()
        return has_changed
