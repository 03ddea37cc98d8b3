"""The game's great moment: somebody has shed their last egg."""

from __future__ import annotations

from displayio import Group

from ui import MIDDLE, WIDTH, texts
from ui.colours import GOLD, GREY, INKS, NIGHT
from ui.labels import CENTRED, centre, write
from ui.sprites import Sheet, box, player_palette
from ui.texts import name_of, say
from ui.widgets import HINTS_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from ui import Steps
    from ui.console import Console

# A hen's cackle, then a crow.
_CACKLE = (
    (880, 2, 0, 1) * 3
    + (1319, 5, 0, 2)
    + (880, 2, 0, 1) * 3
    + (1047, 4, 1319, 4, 1568, 4, 2093, 12)
)
_BACKDROP = 0x701848
_PLACE_PX = 52  # for each player who has finished
_MOST_NAMED = 3  # more stand closer, and show only their shapes
_CHICKS_Y = 82
_BOUNCE_PX = 3
_UNSKIPPABLE_FRAMES = 18
_BEATS = 20
_FRAMES_A_BEAT = 3


def scene(console: Console, colours: list[int]) -> Steps:
    """`colours` are those of the players who have finished."""
    texts.load("fion")
    stage = console.screen.stage(_BACKDROP)
    box(stage, 0, 70, WIDTH, 46, NIGHT)
    large = Group(scale=2)
    stage.append(large)
    write(large, say("winning cry"), MIDDLE // 2, 4, GOLD, CENTRED)
    Sheet("nest").sprite(large, 14, 28)
    hen = Sheet("hen").sprite(large, 29, 15)
    chicks = _show_finishers(stage, colours)
    centre(stage, say("skip hint"), HINTS_Y, GREY)
    console.sound.play(_CACKLE)
    console.pacing.stop_skipping()
    yield from console.pacing.unskippable_delay(_UNSKIPPABLE_FRAMES)
    for beat in range(1, _BEATS + 1):
        if console.pacing.is_skipping():
            break
        hen[0] = beat % 2
        for place, chick in enumerate(chicks):
            chick.y = _CHICKS_Y - _BOUNCE_PX * ((beat + place) % 4 == 0)
        yield from console.pacing.delay(_FRAMES_A_BEAT)


def _show_finishers(stage: Group, colours: list[int]) -> list[TileGrid]:
    portraits = Sheet("fion_portraits")
    chicks = []
    is_crowded = len(colours) > _MOST_NAMED
    place_px = WIDTH // len(colours) if is_crowded else _PLACE_PX
    for place, colour in enumerate(colours):
        name = name_of(colour)
        x = MIDDLE + place_px * (2 * place + 1 - len(colours)) // 2
        chicks.append(portraits.sprite(stage, x - 11, _CHICKS_Y, 0, player_palette(colour)))
        write(stage, name[0] if is_crowded else name, x, 102, INKS[colour], CENTRED)
    return chicks
