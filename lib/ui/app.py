"""Starts the console, and keeps it going after a fault."""

from __future__ import annotations

import traceback

import supervisor

from ui import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.save import Save
    from hardware.parts import Parts
    from ui.console import Console


def frames() -> Generator[float, None, None]:
    """Runs for ever, a step at a time. Each step gives the seconds to sleep before the next."""
    supervisor.runtime.autoreload = False  # a computer that touches the drive would end the game
    try:
        console = _start()
        from ui import flow, loop
    except Exception as error:
        _print_fault(error)
        raise

    resident_modules = modules.mark()
    scenes = flow.after_switching_on(console)
    try:
        while True:
            try:
                yield from loop.run(console, scenes)
            except Exception as error:
                was_recovering = console.navigator.is_recovering()
                scenes = flow.after_fault(console, type(error).__name__)
                modules.unload_since(resident_modules)
                _print_fault(error)  # last, when there is heap for it
                if was_recovering:
                    raise  # CircuitPython shows it on the screen
    finally:
        console.parts.ring.clear()
        console.parts.ring.show()
        console.parts.store.slots.release()


def _print_fault(error: Exception) -> None:
    try:
        from ui.tracebacks import print_fault

        print_fault(error)
    except Exception:  # the source itself is running, or there is no heap to spare
        traceback.print_exception(error)


def _open() -> tuple[Parts, Save, str, str]:
    from ui.startup import start

    return start()


def _start() -> Console:
    parts, save, problem, chip_notice = _open()
    modules.unload_starting_with("ui.startup")
    modules.unload_starting_with("hardware.boards")
    modules.unload_starting_with("engine.save_reader")
    modules.unload_starting_with("engine.save_search")
    from ui.console import Console

    console = Console(parts, save, problem, chip_notice)
    _free_constructors(console)
    return console


def _free_constructors(console: Console) -> None:
    """Of what there is only one of. Their code has run, and would keep 2 KB of the heap."""
    parts, saved_state = console.parts, console.saved_state
    ours = (console, console.controls, console.pacing, console.screen, console.lights)
    others = (console.sound, console.power, console.navigator, saved_state, saved_state.scheduler)
    hardware = (parts.buttons, parts.shaker, parts.ring, parts.store, parts.store.slots)
    for part in ours + others + hardware:
        del type(part).__init__
