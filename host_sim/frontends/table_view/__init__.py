"""The large view: the whole table as a list of shapes, for the page and the window to paint.

It knows no rule, and runs on MicroPython too, except for `words.py` and `painter.py`.
`table` is the fields of `ui.tabletop.Tabletop` as a dict, which may be empty. Paint
`backdrop(game_of(table))`, which can be kept, and over it `foreground(table, words, now_ms)`,
which stays the same for as long as `table` and `beat(table, now_ms)` do.

The picture is WIDTH by HEIGHT, from the top left; clip to that. Paint the shapes in order. A colour
is "#rrggbb", numbers are whole, and `points` is a sequence of (x, y).

    ("ellipse", colour, x, y, radius_x, radius_y)   filled, about its centre
    ("line", colour, width, points)                 with round ends and joints
    ("polygon", colour, width, points)              filled; then, unless `width` is 0, a closed line
    ("text", colour, x, y, size, max_width, text)   bold and sans-serif, centred both ways on x, y;
                                                    reduce `size`, the font's, until it fits
"""

from __future__ import annotations

from . import fion, idle, pool
from .pen import HEIGHT as _SCENE_HEIGHT
from .pen import WIDTH as _SCENE_WIDTH
from .pen import Pen
from .table import SHAKING, STONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Shape
    from .table import Table, Words

_UNIT = 8
WIDTH = _UNIT * _SCENE_WIDTH
HEIGHT = _UNIT * _SCENE_HEIGHT

_BEAT_MS = 250
_SCENES = {"": idle, "pool": pool, "fion": fion}


def game_of(table: Table) -> str:
    """Empty for no game, or one that has no large view."""
    game: str = table.get("game", "")
    return game if game in _SCENES else ""


def beat(table: Table, now_ms: int) -> int:
    """Counts during a shake or a cheer, and is 0 while the picture stands still."""
    is_animated = game_of(table) and (table["phase"] == SHAKING or table["phase"] >= STONE)
    return int(now_ms) // _BEAT_MS if is_animated else 0


def backdrop(game: str) -> list[Shape]:
    pen = Pen([], (0, 0), _UNIT)
    _SCENES[game].draw_backdrop(pen)
    return pen.shapes


def foreground(table: Table, words: Words, now_ms: int = 0) -> list[Shape]:
    pen = Pen([], (0, 0), _UNIT)
    if game := game_of(table):
        _SCENES[game].draw(pen, table, words, beat(table, now_ms))
    return pen.shapes
