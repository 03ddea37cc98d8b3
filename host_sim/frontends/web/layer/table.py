"""Hands the firmware's description of the table to the page."""

import json

from .browser import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SHAKING, _MOVING, _SCORING = 1, 4, 5  # of ui.tabletop, whose names the build removes
_TOLD = ("game", "colours", "dice", "rays", "jumps", "eggs", "hands", "stones", "stones_left")


class TableWatcher:
    def __init__(self) -> None:
        self._changes_seen = -1

    def follow(self, layers: "list[Any]") -> None:
        """Call as the screen is refreshed, so that the table is never ahead of it."""
        for layer in layers:
            tabletop = getattr(layer, "tabletop", None)
            if tabletop and tabletop.changes != self._changes_seen:
                self._changes_seen = tabletop.changes
                page.showTable(_as_json(tabletop))


def _as_json(tabletop: "Any") -> str:
    """`Table` in page/narrator.js."""
    table = {name: getattr(tabletop, name) for name in _TOLD}
    table["cells"] = list(tabletop.cells)
    table["isStill"] = tabletop.phase not in (_SHAKING, _MOVING)
    table["isScoring"] = tabletop.phase == _SCORING
    return json.dumps(table)
