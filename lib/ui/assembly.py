"""Puts the console together, and frees the code that only start-up needs, this file's included."""

from __future__ import annotations

import sys

from ui import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.save import Save
    from hardware.parts import Parts
    from ui.console import Console


def assemble() -> Console:
    parts, save, problem, chip_notice = _open()
    _unload_starting_with("ui.startup")
    _unload_starting_with("hardware.boards")
    _unload_starting_with("engine.save_reader")
    _unload_starting_with("engine.save_search")
    from ui.console import Console

    console = Console(parts, save, problem, chip_notice)
    _free_constructors(console)
    _unload_starting_with("ui.assembly")
    return console


def _open() -> tuple[Parts, Save, str, str]:
    from ui.startup import start

    return start()


def _unload_starting_with(start: str) -> None:
    for name in list(sys.modules):
        if name.startswith(start):
            modules.unload(name)


def _free_constructors(console: Console) -> None:
    """Of what there is only one of. Their code has run, and would keep 3 KB of the heap."""
    from neopixel import NeoPixel

    parts, saved_state, store = console.parts, console.saved_state, console.parts.store
    shown = (console.screen, console.tabletop, console.lights, console.sound, console.pacing)
    kept = (console, console.controls, console.power, console.navigator, console.save, saved_state)
    hardware = (parts.buttons, parts.shaker, parts.ring, store, store.slots, store.flash)
    others = (saved_state.scheduler, parts.battery)
    kinds: list[Any] = [type(part) for part in shown + kept + hardware + others if part]
    for kind in kinds + [NeoPixel]:
        kind.__init__ = None  # `del` would leave it in the class's table
    pixels: Any = NeoPixel  # Plouf never calls these either
    pixels.deinit = pixels.write = pixels.__enter__ = pixels.__exit__ = pixels.__repr__ = None
