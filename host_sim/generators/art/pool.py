"""The round pool, where its cells are, and what swims in it."""

import math

from engine.pool.rules import CELLS, FROGS
from host_sim.generators.art.canvas import Canvas
from host_sim.generators.art.drawings import (
    DEEP,
    GLOW,
    GOLD,
    GRASS,
    NIGHT,
    PINK,
    PLANK,
    SAND,
    SHALLOW,
    WHITE,
    drawing,
)

CENTRE = 58
GAP = 0x54341C
FROGS_BY_SIZE = (1, 5)  # one of each size that the sheets have

_RADII = (21, 28, 36, 44, 53)
_EDGES = (17, 24.5, 32, 40, 48.5, 58.4)
# Where the foot of each tower stands, from the island's centre, for 2 to 6 players.
_TOWERS = (
    [(-7, 4), (7, 4)],
    [(-10, 4), (0, 4), (10, 4)],
    [(-6, -5), (6, -5), (6, 11), (-6, 11)],
    [(-10, -4), (0, -7), (10, -4), (6, 10), (-6, 10)],
    [(-10, -4), (0, -8), (10, -4), (9, 7), (0, 11), (-9, 7)],
)


def spot(circle: int, cell: float) -> tuple[int, int]:
    angle, radius = (cell - 1) * math.tau / CELLS, _RADII[circle - 1]
    x, y = (round(round(radius * f(angle), 6)) for f in (math.sin, math.cos))
    return CENTRE + x, CENTRE - y


def spots() -> bytes:
    cells = [spot(frog, cell) for frog in range(1, FROGS + 1) for cell in range(1, CELLS + 1)]
    towers = [(CENTRE + x, CENTRE + y) for table in _TOWERS for x, y in table]
    return bytes(value for place in cells + towers for value in place)


def water_colour(x: float, y: float) -> int | None:
    across, up = abs(x - CENTRE), abs(y - CENTRE)
    radius = math.hypot(across, up)
    if radius > _EDGES[-1]:
        return None
    if radius > _EDGES[-1] - 1:
        return GLOW
    if radius < _EDGES[0]:
        return None
    circle = sum(radius >= edge for edge in _EDGES)
    ray = round(math.atan2(across, up) * CELLS / math.tau)
    return SHALLOW if (circle + ray) % 2 else DEEP


def island() -> Canvas:
    return Canvas(35, 35).ellipse(17, 17, 17.4, 17.4, SAND).ellipse(17, 17, 15.2, 15.2, GRASS)


def bridge() -> Canvas:
    def painter(x: int, y: int) -> int | None:
        half_width = 3 + (CENTRE - y - 16) * 4 // 42
        if abs(x - 7) > half_width:
            return None
        return GAP if y in (9, 18, 26, 33) or abs(x - 7) == half_width else PLANK

    return Canvas(15, 42, painter)


def whole_pool() -> Canvas:
    return (
        Canvas(2 * CENTRE + 1, 2 * CENTRE + 1, water_colour)
        .paste_centred(island(), CENTRE, CENTRE)
        .paste(bridge(), CENTRE - 7, 0)
    )


def piece(colour: int, frog: int) -> Canvas:
    """A player's shape, with a shadow that sets it off from the frog under it on a tower."""
    name = "large pieces" if frog > 3 else "small pieces"
    shape = drawing(name, colour)[colour]
    return Canvas(9, 11).paste_centred(shape.silhouette(NIGHT), 4, 6).paste_centred(shape, 4, 5)


def pieces() -> list[Canvas]:
    return [piece(colour, frog) for colour in range(6) for frog in FROGS_BY_SIZE]


def glows() -> list[Canvas]:
    """The lit ray, in the inner circles and in the outer."""
    return [Canvas(11, 11).ellipse(5, 5, radius, radius, GLOW) for radius in (4.4, 5.4)]


def dot() -> Canvas:
    """Where another jump would land."""
    return Canvas(3, 3).ellipse(1, 1, 1.1, 1.1, GOLD)


def marks() -> list[Canvas]:
    """In the order of `ui.pool.view`'s tiles."""
    size = 15
    chosen = hoop(size, 6.6, WHITE).paste(hoop(size, 5.7, WHITE), 0, 0)
    hoops = [hoop(size, 5, GOLD), hoop(size, 6, WHITE), hoop(size, 6, PINK)]
    return [chosen, *hoops, *splashes(size, size)]


def splashes(width: int, height: int) -> list[Canvas]:
    """Three stages: a ripple, a wider one with drops, and the drops alone."""
    stages = [hoop(13, 3, WHITE), hoop(13, 4.5, WHITE), Canvas(13, 13)]
    for x, y in ((6, 0), (1, 2), (0, 6), (2, 11)):
        for stage in stages[1:]:
            for drop in ((x, y), (12 - x, y), (12 - x, 12 - y)):
                stage.put(*drop, WHITE)
    return [Canvas(width, height).paste_centred(it, width // 2, height // 2) for it in stages]


def hoop(size: int, radius: float, colour: int) -> Canvas:
    middle = size // 2
    return Canvas(
        size,
        size,
        lambda x, y: colour if abs(math.hypot(x - middle, y - middle) - radius) < 0.5 else None,
    )
