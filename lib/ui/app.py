"""Starts the console, and keeps it going after a fault."""

from __future__ import annotations

import traceback

import supervisor

from ui import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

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
                was_recovering = console.navigator.is_recovering
                scenes = flow.after_fault(console, type(error).__name__)
                modules.unload_since(resident_modules)
                _print_fault(error)  # last, when there is heap for it
                if was_recovering:
                    raise  # CircuitPython shows it on the screen
    finally:
        console.parts.ring.clear()
        console.parts.ring.show()
        console.parts.store.slots.release()


def _start() -> Console:
    from ui.assembly import assemble

    return assemble()


def _print_fault(error: Exception) -> None:
    try:
        from ui.tracebacks import print_fault

        print_fault(error)
    except Exception:  # the source itself is running, or there is no heap to spare
        traceback.print_exception(error)
