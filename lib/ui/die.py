"""A large die on the screen."""

from __future__ import annotations

from ui.colours import GOLD
from ui.sprites import Sheet, die_palette, show_in, show_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

UNROLLED = 0
PLAIN, CHOSEN, SPENT = range(3)

_SPENT_FACE = 0x506888
_TUMBLE_TILES = (7, 5, 8, 2, 9, 6, 8, 3, 7, 4, 9, 1)  # 7 to 9 stand on a corner


class Dice:
    def __init__(self, stage: Group, places: list[tuple[int, int]]) -> None:
        sheet = Sheet("dice")
        self._looks = (
            sheet.palette,
            die_palette(GOLD),
            die_palette(_SPENT_FACE),
        )
        self._sprites = [sheet.sprite(stage, x, y) for x, y in places]

    def show(self, index: int, face: int, look: int = PLAIN) -> None:
        show_tile(self._sprites[index], face)
        show_in(self._sprites[index], self._looks[look])

    def tumble(self, count: int) -> None:
        for index in range(len(self._sprites)):
            self.show(index, _TUMBLE_TILES[(count + 5 * index) % len(_TUMBLE_TILES)])
