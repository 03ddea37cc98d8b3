"""What the view is given: the tabletop, with the firmware's phases, and its words."""

from __future__ import annotations

from .colours import INKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Table = dict[str, Any]
    Words = dict[str, str]

# The build leaves no names to import from `ui.tabletop`. A test checks that these match.
NOBODY = -1
WAITING, SHAKING, ROLLED, CHOOSING, MOVING, SCORING, STONE, WON = range(8)


def ink_of(table: Table, seat: int) -> str:
    colour: int = table["colours"][seat]
    return INKS[colour]


def names_of(table: Table, words: Words, seats: list[int]) -> str:
    names = words["names"].split(",")
    return ", ".join([names[table["colours"][seat]] for seat in seats])
