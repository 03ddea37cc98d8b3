"""Reads frogs, marks and eggs from the screen's pixels, as a player's eye does."""

from functools import cache

import numpy as np

from engine.pool.rules import CELLS, FROGS
from host_sim.generators.art import lanes, pool
from host_sim.generators.art.drawings import INKS, NIGHT, WHITE
from tests.playing import near

CHOSEN, LANDING, MOVED, PUSHED = range(4)  # the marks
TOWER, FOLD = 0, -1  # what a column of the close-up may show in place of a cell

_COLUMNS, _CELL_WIDTH, _CELL_HEIGHT = 13, 12, 15
_LANES_LEFT, _LANES_TOP, _SMALL_POOL_TOP = 2, 11, 89
_SMALL_SPOTS = lanes.small_spots()
_LARGEST_PIP, _SMALLEST_EGG = 4, 15  # in pixels
_TRAY_CORNERS = {3: [(42, 76), (2, 11), (82, 11)], 4: [(2, 76), (2, 11), (82, 11), (82, 76)]}


def below_the_status(device):
    """The screen without the marks of the save and the battery."""
    return device.screen().crop((0, 9, 160, 128))


class Stencil:
    """A drawing to look for."""

    def __init__(self, pixels):
        self._xs, self._ys = np.array(list(pixels)).T
        self._colours = np.array([list(colour.to_bytes(3, "big")) for colour in pixels.values()])

    def share_seen(self, picture, left, top):
        seen = picture[self._ys + top, self._xs + left]
        return (abs(seen - self._colours).max(axis=1) < 9).mean()


@cache
def _lane_frog(colour, frog):
    return Stencil(lanes.frog(colour, frog).pixels)


@cache
def _round_frog(colour, frog):
    pixels = pool.piece(colour, frog).pixels.items()
    return Stencil({at: ink for at, ink in pixels if ink == INKS[colour]})


@cache
def _fold():
    return Stencil(lanes.water()[-1].pixels)


@cache
def _mark(view, tile):
    """Of a frame, the top and bottom: it shares its sides with its neighbours'."""
    pixels = view.marks()[tile].pixels
    if view is lanes:
        rows = [y for _, y in pixels]
        ends = (min(rows), max(rows))
        pixels = {(x, y): it for (x, y), it in pixels.items() if y in ends and 0 < x < _CELL_WIDTH}
    return Stencil(pixels)


class CloseUp:
    """One look at the lanes. `cells` is what each column shows, going by the small pool's rim."""

    def __init__(self, device):
        self._picture = np.asarray(device.screen()).astype(int)
        self._has_threats = any(can_win for _, _, can_win in device.tabletop()["rays"])
        self.cells = self._cells_on_the_rim()
        is_short = len(self.cells) < _COLUMNS
        folds = [column for column in range(_COLUMNS) if is_short and self._shows_fold(column)]
        if self.cells[0] == 1 and len(self.cells + folds) < _COLUMNS:
            self.cells.insert(0, TOWER)
        for column in folds:
            self.cells.insert(column, FOLD)
        assert len(self.cells) == _COLUMNS, self.cells

    def shows_frog(self, colour, frog, cell):
        """Whole: nothing hides any pixel of it, but for the feet by a threat's badge."""
        least = 0.8 if frog == 1 and self._has_threats else 1
        return cell in self.cells and self._share(_lane_frog(colour, frog), frog, cell) >= least

    def shows_mark(self, mark, frog, cell):
        least = 0.7 if mark == LANDING else 0.9  # the tip's other frog may be in the next lane
        return cell in self.cells and self._share(_mark(lanes, mark), frog, cell, 1) > least

    def shows_dot(self, colour, frog, cell):
        """On the small pool."""
        index = 2 * ((frog - 1) * CELLS + cell - 1)
        x, y = _SMALL_SPOTS[index : index + 2]
        patch = self._picture[_SMALL_POOL_TOP + y :, x:][:2, :2]
        return any(near(pixel, INKS[colour]) for row in patch for pixel in row)

    def _share(self, stencil, frog, cell, margin=0):
        left = _LANES_LEFT + _CELL_WIDTH * self.cells.index(cell)
        top = _LANES_TOP + _CELL_HEIGHT * (FROGS - frog)
        return stencil.share_seen(self._picture, left - margin, top - margin)

    def _shows_fold(self, column):
        left = _LANES_LEFT + _CELL_WIDTH * column
        tops = (_LANES_TOP, _LANES_TOP + (FROGS - 1) * _CELL_HEIGHT)  # a mark may lie on one
        return any(_fold().share_seen(self._picture, left, top) > 0.9 for top in tops)

    def _cells_on_the_rim(self):
        rim = _SMALL_SPOTS[2 * FROGS * CELLS :]
        pixels = [
            self._picture[_SMALL_POOL_TOP + y, x] for x, y in zip(rim[::2], rim[1::2], strict=True)
        ]
        cells = [cell for cell, pixel in enumerate(pixels, 1) if near(pixel, WHITE)]
        first = max(range(len(cells)), key=lambda at: (cells[at] - cells[at - 1]) % CELLS)
        return cells[first:] + cells[:first]


class RoundPool:
    """One look at the round pool."""

    cells = range(1, CELLS + 1)

    def __init__(self, device):
        self._picture = np.pad(np.asarray(device.screen()).astype(int), ((8, 8), (8, 8), (0, 0)))

    def shows_frog(self, colour, frog, cell):
        """Most of it, since neighbours touch."""
        x, y = pool.spot(frog, cell)
        return _round_frog(colour, frog).share_seen(self._picture, x + 4, y + 3) > 0.6

    def shows_mark(self, mark, frog, cell):
        x, y = pool.spot(frog, cell)
        return _mark(pool, mark).share_seen(self._picture, x + 1, y + 1) > 0.4


def eggs_on_screen(device, seats):
    """Counts the bright patches in each tray. Eggs that have gone out lie dimmed."""
    is_bright = [(tray[..., 1] > 200) & (tray[..., 2] > 200) for tray in _trays(device, seats)]
    return [sum(len(patch) > _SMALLEST_EGG for patch in _patches(it)) for it in is_bright]


def faces_on_screen(device, seats):
    """Counts the pips on each egg of each tray, bright or dimmed. Smallest first."""
    faces = []
    for tray in _trays(device, seats):
        is_dark = abs(tray - list(NIGHT.to_bytes(3, "big"))).max(axis=2) < 9
        pips = [min(patch) for patch in _patches(is_dark) if len(patch) <= _LARGEST_PIP]
        eggs = [np.array(list(patch)) for patch in _patches(~is_dark) if len(patch) > _SMALLEST_EGG]
        counts = [sum(all(it.min(0) < pip) and all(pip < it.max(0)) for pip in pips) for it in eggs]
        faces.append(sorted(filter(None, counts)))
    return faces


def _trays(device, seats):
    picture = np.asarray(device.screen()).astype(int)
    return [picture[y + 11 : y + 39, x + 3 : x + 74] for x, y in _TRAY_CORNERS[seats]]


def _patches(mask):
    points = set(zip(*mask.nonzero(), strict=True))
    while points:
        patch = {points.pop()}
        edge = list(patch)
        while edge:
            y, x = edge.pop()
            beside = points & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            points -= beside
            patch |= beside
            edge += beside
        yield patch
