"""Works a console by what its screen says, in any language. Texts are named as `title:continue`."""

from itertools import pairwise

from host_sim.device import Device
from host_sim.formats.texts import is_among, patterns_of
from host_sim.virtual.labels import ShownLabel

ROLLING = (
    "pool_shaken_dice:roll hints",
    "pool_shaken_dice:roll hints, round",
    "pool_shaken_dice:no sensor hints",
)
BLANK_DIE = ("pool_real_dice:blank die hints", "pool_real_dice:blank die hints, round")
FIRST_JUMP = ("pool:first hints", "pool:first hints, round", "pool_real_dice:fix dice hints")
CHOOSING = (*FIRST_JUMP, "pool:second hints", "pool:last hints")
_GLANCE_MS = 40
_PATIENCE_MS = 30_000
_HEADING_PX = 12
_HINTS_Y = 118
_RIGHT_COLUMN_X = 100


class StuckError(Exception):
    """The screen never showed what was waited for."""


def sees(device: Device, *names: str) -> bool:
    shown = device.texts()
    return any(is_among(name, shown) for name in names)


def wait_for(device: Device, *names: str, pressing: str = "") -> None:
    deadline_ms = device.now_ms + _PATIENCE_MS
    while not sees(device, *names):
        if device.now_ms > deadline_ms:
            raise StuckError(f"no {' or '.join(names)} in {device.texts()}\n{device.crash or ''}")
        if pressing:
            device.press(pressing)
        else:
            device.wait(_GLANCE_MS)


def pick(device: Device, name: str) -> None:
    """Chooses a row of a menu whose cursor is on its first. It may have two columns."""
    wait_for(device, name)
    wordings = [parts[0] for parts in patterns_of(name)]
    rows = [it for it in device.labels() if any(way.fullmatch(it.text) for way in wordings)]
    pick_row(device, rows[-1])


def pick_row(device: Device, row: ShownLabel) -> None:
    labels = device.labels()
    column = sorted(it.y for it in labels if it.x == row.x and _HEADING_PX < it.y < _HINTS_Y)
    pitch = min([lower - upper for upper, lower in pairwise(column)], default=1)
    rows_above = 0  # evenly spaced, which a sentence that happens to start there is not
    while row.y - (rows_above + 1) * pitch in column:
        rows_above += 1
    is_on_the_right = row.x > _RIGHT_COLUMN_X
    device.press(*["right"] * is_on_the_right, *["down"] * rows_above, "a")
