"""The self-test's last page: the figures that the docs could only estimate."""

from __future__ import annotations

import gc
import os

import board
from adafruit_ticks import ticks_diff, ticks_ms

from engine import EXPERT
from engine.save import SELF_TESTS
from hardware.buttons import A, B
from ui import VERSION, modules, texts
from ui.colours import GOLD, GREY
from ui.lettering import FLUSH_RIGHT, Text
from ui.menus.widgets import page
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Scene
    from ui.shell import Shell

# Six players, crowded enough for many pushes.
_POSITION = bytes([1 + seat + 3 * frog for seat in range(6) for frog in range(5)])
_ROLLS = ((1, 2), (2, 5), (3, 4), (6, 1))


def scene(shell: Shell) -> Scene:
    gc.collect()
    free_bytes = gc.mem_free()  # type: ignore[attr-defined]
    expert_ms = _time_expert()
    texts.load("measures")
    stage = page(shell, say("heading"), say("ok"))
    Text(stage, say("names"), 8, 18, pitch=13)
    Text(stage, say("printed"), 8, 92, GREY)
    redraw_ms = _time(shell.parts.display.refresh)
    settings = shell.save.settings
    settings[SELF_TESTS] = (settings[SELF_TESTS] + 1) % 256  # unchanged data is never written
    shell.keeper.note_change()
    save_ms = _time(shell.keeper.flush)
    battery = shell.parts.battery
    figures = (
        ("battery", f"{battery.millivolts} mV" if battery else "-"),
        ("free heap", f"{free_bytes} B"),
        ("full redraw", f"{redraw_ms} ms"),
        ("save", f"{save_ms} ms" if shell.keeper.is_current() else "-"),
        ("Expert, six players", f"{expert_ms} ms"),
    )
    print(f"# Plouf {VERSION} on {board.board_id}, CircuitPython {os.uname().release}")
    for row, (name, figure) in enumerate(figures):
        print(f"# {name}: {figure}")
        Text(stage, figure, 152, 18 + 13 * row, GOLD, FLUSH_RIGHT)
    while (yield from shell.press()) not in (A, B):
        pass
    return "menus.title"


def _time_expert() -> int:
    choose = modules.load("engine.pool.computer").choose
    pool = modules.load("engine.pool.rules").Pool(_POSITION)
    return max([_time(choose, pool, die_a, die_b, EXPERT) for die_a, die_b in _ROLLS])


def _time(action: Callable[..., object], *arguments: object) -> int:
    start = ticks_ms()
    action(*arguments)
    return ticks_diff(ticks_ms(), start)
