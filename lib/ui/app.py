"""Starts the console, and keeps it going after a fault."""

from __future__ import annotations

import traceback

import supervisor

from ui import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Shell


def run() -> None:
    supervisor.runtime.autoreload = False  # a computer that touches the drive would end the game
    shell = _start()
    scene = "menus.welcome"
    try:
        while True:
            try:
                scene = shell.play(scene)
            except Exception as error:
                traceback.print_exception(error)
                if scene == "menus.fault":
                    raise  # CircuitPython shows it on the screen
                shell.abandon(type(error).__name__)
                scene = "menus.fault"
    finally:
        shell.parts.ring.clear()
        shell.parts.ring.show()


def _start() -> Shell:
    """The ring is blanked first, and what only start-up needs is freed."""
    parts = modules.load("hardware.boards").open_board()
    modules.unload("hardware.boards", [])
    modules.unload("adafruit_lis3dh", [])
    modules.load("adafruit_display_text.label")  # the largest compilation, while there is room
    for name in ("wrap_text_to_pixels", "wrap_text_to_lines"):  # 1.5 KB that nothing calls
        setattr(modules.load("adafruit_display_text"), name, None)
    save, trouble = modules.load("engine.save_reader").read_save(parts.store.read())
    modules.unload("engine.save_reader", [])
    modules.load("ui.lettering")  # every scene needs it, so the shell keeps it
    shell: Shell = modules.load("ui.shell").Shell(parts, save, trouble)
    return shell
