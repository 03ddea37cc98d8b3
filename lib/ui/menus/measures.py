"""The self-test's last page: the figures that the docs could only estimate."""

from __future__ import annotations

import gc
import os

import board
import supervisor
from adafruit_ticks import ticks_diff, ticks_ms

from engine.settings import SELF_TESTS
from hardware.buttons import A, B
from ui import VERSION
from ui.colours import GOLD, GREY
from ui.games import ALL_GAMES
from ui.labels import FLUSH_RIGHT, write
from ui.paragraphs import paragraph
from ui.texts import say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.store import Store
    from ui import Frames, Steps
    from ui.console import Console

_UNKNOWN = -1
_REPORT_NAMES = ("battery", "free heap", "full redraw", "save", "Expert", "good save slots")
_TOP = 16
_PITCH = 12


def scene(console: Console) -> Steps:
    print(f"# Plouf {VERSION} on {board.board_id}, CircuitPython {os.uname().release}")
    if not gc.mem_free():  # type: ignore[attr-defined]
        return  # the web page has no microcontroller to measure
    stage = page(console, say("figures heading"), say("ok"))
    paragraph(stage, say("on the console"), 92, GREY)
    for row in range(len(_REPORT_NAMES)):
        write(stage, say_line("figures", row), 8, _TOP + row * _PITCH)
    for row, figure in enumerate((yield from _measure(console))):
        text = "-" if figure == _UNKNOWN else say_line("units", row).format(figure)
        write(stage, text, 152, _TOP + row * _PITCH, GOLD, FLUSH_RIGHT)
        print(f"# {_REPORT_NAMES[row]}: {text}")
    yield from console.controls.press_of(A, B)


def _measure(console: Console) -> Frames[list[int | str]]:
    """The page is drawn first, and each measure that takes time has a frame to itself."""
    battery, scheduler = console.parts.battery, console.saved_state.scheduler
    redraw_ms = _ms_taken(console.parts.display.refresh)
    yield from console.pacing.show_at_once()
    # Counting the tests gives the save something to write.
    console.change_setting(SELF_TESTS, (console.save.settings[SELF_TESTS] + 1) % 256)
    save_ms = _ms_taken(scheduler.flush) if scheduler.may_write else _UNKNOWN
    decisions = [decision for game in ALL_GAMES for decision in game.ai_benchmarks()]
    gc.collect()
    free_bytes = gc.mem_free()  # type: ignore[attr-defined]
    thinking_ms = 0
    for decision in decisions:
        thinking_ms = max(thinking_ms, _ms_taken(decision))
        yield from console.pacing.show_at_once()
    millivolts = battery.millivolts if battery else _UNKNOWN
    return [
        millivolts,
        free_bytes,
        redraw_ms,
        save_ms,
        thinking_ms,
        _good_slots(console.parts.store),
    ]


def _good_slots(store: Store) -> str:
    usb = " (USB)" if supervisor.runtime.usb_connected else ""
    return f"{store.slots.count_good()}{usb}{' + FRAM' if store.fram else ''}"


def _ms_taken(work: Callable[[], object]) -> int:
    start_ms = ticks_ms()
    work()
    elapsed_ms: int = ticks_diff(ticks_ms(), start_ms)
    return elapsed_ms
