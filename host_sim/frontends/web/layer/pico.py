"""Puts the native modules where `import` finds them, and steps the firmware as code.py does."""

import builtins
import gc
import io
import sys

from host_sim.stand_ins import Members, common_modules

from . import display, parts, pictures, sensor
from .browser import clock, page
from .parts import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PINS = 29
_open = open


def switch_on() -> "Callable[[int], int]":
    """Gives what runs the firmware for a step, at a time in ms, and says for how many it sleeps."""
    sys.modules.update(native_modules())
    builtins.open = _watched_open  # type: ignore[assignment]
    sys.path.insert(0, "plouf")
    steps = __import__("ui_app").frames()

    def step(now_ms: int) -> int:
        clock.now_ms = int(now_ms)
        seconds: float = next(steps)
        return round(seconds * 1000)

    return step


def native_modules() -> "dict[str, Any]":
    pins = {f"GP{number}": Wiring() for number in range(_PINS)}
    return common_modules(display, parts, pictures, sensor) | {
        "board": Members(board_id="raspberry_pi_pico", **pins),
        # The browser's heap grows as it is needed.
        "gc": Members(collect=gc.collect, mem_free=lambda: 0),  # so the self-test skips it
        "microcontroller": Members(Pin=Wiring, nvm=parts.Nvm(), cpu=Members(uid=b"page")),
        "os": Members(
            getenv=lambda key, default=None: default,
            uname=lambda: Members(release="as modelled in a browser"),
        ),
        "random": Members(randint=lambda low, high: low + page.randomBelow(high - low + 1)),
        "supervisor": Members(
            ticks_ms=clock.ticks_ms, runtime=Members(autoreload=True, usb_connected=False)
        ),
        "traceback": Members(
            format_exception=_format_exception,
            print_exception=lambda error: print(*_format_exception(error), end=""),
        ),
    }


def _watched_open(path: "Any", *arguments: "Any", **options: "Any") -> "Any":
    """The texts that the firmware reads tell the page its language."""
    page.noteFileRead(path)
    return _open(path, *arguments, **options)


def _format_exception(error: Exception) -> "list[str]":
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
