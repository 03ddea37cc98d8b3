"""Hands the page the firmware's description of the table, and the large view's shapes."""

import json

from host_sim.frontends import table_view
from host_sim.frontends.table_view.table import MOVING, SCORING, SHAKING

from .browser import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_table: "dict[str, Any]" = {}  # as it stood when the screen was last refreshed
_changes_seen = -1


def follow(layers: "list[Any]") -> None:
    """Call as the screen is refreshed, so that the table is never ahead of it."""
    global _table, _changes_seen
    for layer in layers:
        tabletop = getattr(layer, "tabletop", None)
        if tabletop and tabletop.changes != _changes_seen:
            _changes_seen = tabletop.changes
            # `Table` in page/narrator.js.
            told = json.dumps(
                dict(
                    tabletop.__dict__,
                    cells=list(tabletop.cells),
                    isStill=tabletop.phase not in (SHAKING, MOVING),
                    isScoring=tabletop.phase == SCORING,
                )
            )
            _table = json.loads(told)  # a copy, since scenes change the lists in place
            page.showTable(told)


def beat(now_ms: int) -> int:
    return table_view.beat(_table, now_ms)


def backdrop() -> str:
    return json.dumps(table_view.backdrop(table_view.game_of(_table)))


def foreground(words: str, now_ms: int) -> str:
    return json.dumps(table_view.foreground(_table, json.loads(words), now_ms))
