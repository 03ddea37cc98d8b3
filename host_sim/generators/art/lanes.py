"""The close-up of the pool: its frogs, water and marks, and the small pool beside it."""

import math

from engine.pool.rules import CELLS, FROGS
from host_sim.generators.art.canvas import Canvas
from host_sim.generators.art.drawings import (
    DEEP,
    GLOW,
    GOLD,
    GRASS,
    INKS,
    NIGHT,
    PINK,
    PLANK,
    SHALLOW,
    SKY,
    WHITE,
    drawing,
)
from host_sim.generators.art.font import lettered
from host_sim.generators.art.pool import FROGS_BY_SIZE, splashes

_CELL_WIDTH, _CELL_HEIGHT = 12, 15
_FROG_WIDTH = 11
# The drawing is of a small frog. In a large one, these of its rows come twice.
_REPEATED_ROWS = (5, 10)
_SMALL_SIZE = 39
_SMALL_RADII = (6, 8.6, 11.2, 13.8, 16.4)


def frog(colour: int, number: int) -> Canvas:
    """Each player's frog is built like their shape, and wears it."""
    smallest = drawing("lane frogs", colour)[colour]
    rows = sorted([*range(smallest.height), *_REPEATED_ROWS * (number > 3)])
    grown = Canvas(_FROG_WIDTH, len(rows), lambda x, y: smallest.pixels.get((x, rows[y])))
    return Canvas(_CELL_WIDTH, _CELL_HEIGHT).paste(grown, 0, (_CELL_HEIGHT + 2 - len(rows)) // 2)


def frogs() -> list[Canvas]:
    """Then the water, and the lanes' numbers. What is clear shows as deep water."""
    frogs = [frog(colour, number) for colour in range(6) for number in FROGS_BY_SIZE]
    numbers = [
        Canvas(_CELL_WIDTH, _CELL_HEIGHT).paste(lettered(str(number), GLOW), 4, 3)
        for number in range(1, FROGS + 1)
    ]
    return [*frogs, Canvas(_CELL_WIDTH, _CELL_HEIGHT), *water()[1:], *numbers]


def ghost(colour: int, number: int) -> Canvas:
    return frog(colour, number).recoloured({INKS[colour]: INKS[colour] >> 1 & 0x7F7F7F})


def water() -> list[Canvas]:
    """Deep and shallow cells, the footbridge, the bank under the tower, and a fold."""

    def plank(x: int, y: int) -> int:
        return NIGHT if y % 5 == 0 else PLANK

    def fold(x: int, y: int) -> int:
        zigzag = abs(y - _CELL_HEIGHT // 2) // 2
        return WHITE if x - zigzag in (2, 6) else NIGHT if 2 < x - zigzag < 6 else SHALLOW

    painters = (lambda x, y: DEEP, lambda x, y: SHALLOW, plank, lambda x, y: GRASS, fold)
    return [Canvas(_CELL_WIDTH, _CELL_HEIGHT, painter) for painter in painters]


def marks() -> list[Canvas]:
    """In the order of `ui.pool.view`'s tiles."""
    frames = [_frame(WHITE), _frame(GOLD), _frame(WHITE, is_dashed=True), _frame(PINK)]
    width, height = frames[0].width, frames[0].height
    return [*frames, *splashes(width, height)]


def dots() -> list[Canvas]:
    """Nothing, a cell that is jumped over, and one where another jump would land."""
    passed = Canvas(3, 3, lambda x, y: WHITE)
    landing = Canvas(7, 3, lambda x, y: SKY if x in (0, 6) or y != 1 else None)
    blank = Canvas(1, 1)
    return [Canvas(_CELL_WIDTH, 3).paste_centred(dot, 5, 1) for dot in (blank, passed, landing)]


def small_pool() -> Canvas:
    middle = _SMALL_SIZE // 2
    radius = 18.3  # just clear of the rim's pixels
    canvas = Canvas(_SMALL_SIZE, _SMALL_SIZE).ellipse(middle, middle, radius, radius, DEEP)
    canvas.stroke([(middle, 1), (middle, middle)], 0.5, PLANK)
    return canvas.ellipse(middle, middle, 3.6, 3.6, GRASS)


def small_spots() -> bytes:
    """The corner of each cell's dot, circle by circle, and then each ray's pixel on the rim."""
    middle = _SMALL_SIZE // 2
    places = []
    for radius, half_dot in [(radius, 0.5) for radius in _SMALL_RADII] + [(19, 0)]:
        for cell in range(CELLS):
            across, up = (radius * f(cell * math.tau / CELLS) for f in (math.sin, math.cos))
            places += [int(round(middle + offset - half_dot, 6) + 0.5) for offset in (across, -up)]
    return bytes(places)


def _frame(colour: int, is_dashed: bool = False) -> Canvas:
    """It fits in the gaps between frogs."""
    width, height = _FROG_WIDTH + 2, _CELL_HEIGHT + 2

    def painter(x: int, y: int) -> int | None:
        is_edge = y > 0 and (x in (0, width - 1) or y in (1, height - 1))
        return colour if is_edge and not (is_dashed and (x + y) % 2) else None

    return Canvas(width, height, painter)
