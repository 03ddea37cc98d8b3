"""The self-test's last page: the figures that the docs could only estimate."""

from __future__ import annotations

import gc
import os

import board
from adafruit_ticks import ticks_diff, ticks_ms

from engine import EXPERT
from engine.pool.computer import choose
from engine.pool.rules import FROGS, Pool
from engine.save import SELF_TESTS
from hardware.buttons import A, B
from ui import VERSION, texts
from ui.colours import GOLD, GREY
from ui.lettering import FLUSH_RIGHT, Text
from ui.menus.widgets import page
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    texts.load("measures")
    stage = page(shell, say("heading"), say("ok"))
    Text(stage, say("names"), 8, 18, pitch=13)
    Text(stage, say("on the console"), 8, 92, GREY)
    settings, battery = shell.save.settings, shell.parts.battery
    settings[SELF_TESTS] = (settings[SELF_TESTS] + 1) % 256  # unchanged data is never written
    shell.keeper.note_change()
    # Six players, crowded enough for many pushes.
    pool = Pool(bytes([1 + seat + 3 * frog for seat in range(6) for frog in range(FROGS)]))
    choose(pool, 1, 1, EXPERT)  # loads its tables
    gc.collect()
    figures = [
        battery.millivolts if battery else -1,
        gc.mem_free(),  # type: ignore[attr-defined]
        _time(shell.parts.display.refresh),
        -1 if shell.keeper.trouble == "newer" else _time(shell.keeper.flush),
        max([_time(choose, pool, die, die + 1, EXPERT) for die in range(1, 6)]),
    ]
    lines = [
        "-" if value < 0 else text.format(value)
        for text, value in zip(say("units of measure").split("\n"), figures)
    ]
    Text(stage, "\n".join(lines), 152, 18, GOLD, FLUSH_RIGHT, 13)
    print(f"# Plouf {VERSION} on {board.board_id}, CircuitPython {os.uname().release}")
    for name, line in zip("battery,free heap,full redraw,save,Expert".split(","), lines):
        print(f"# {name}: {line}")
    while (yield from shell.press()) not in (A, B):
        pass
    return "menus.title"


def _time(function: Callable[..., object], *args: object) -> int:
    start = ticks_ms()
    function(*args)
    return ticks_diff(ticks_ms(), start)
