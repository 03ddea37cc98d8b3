"""Large dice on the screen, for any game."""

from __future__ import annotations

from ui.colours import GOLD, GREY
from ui.sprites import Sheet, die_palette, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


# How a die looks.
PLAIN, CHOSEN, SPENT = range(3)

_TUMBLE_TILES = (7, 5, 8, 2, 9, 6, 8, 3, 7, 4, 9, 1)  # 7 to 9 stand on a corner

_sheet = Sheet("dice")


class Dice:
    def __init__(self, stage: Group, places: list[tuple[int, int]]) -> None:
        self._palettes = (_sheet.palette, die_palette(GOLD), die_palette(GREY))
        self._places = places
        self._sprites = [_sheet.sprite(stage, x, y) for x, y in places]

    def show(self, index: int, face: int, look: int = PLAIN) -> None:
        """Face 0 is a die that is still to be rolled."""
        show_tile(self._sprites[index], face)
        show_in(self._sprites[index], self._palettes[look])

    def tumble(self, count: int) -> None:
        for index in range(len(self._sprites)):
            self.show(index, _TUMBLE_TILES[(count + 5 * index) % len(_TUMBLE_TILES)])

    def stir(self, offset: int) -> None:
        """Nudge them, without changing their faces. 0 puts them back."""
        for index, (_, y) in enumerate(self._places):
            self._sprites[index].y = y + (-offset if index else offset)
