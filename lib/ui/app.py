"""Starts the console, and keeps it going after a fault."""

from __future__ import annotations

import traceback

import supervisor

from engine.save_reader import read_save
from hardware.boards import open_board


def run() -> None:
    supervisor.runtime.autoreload = False  # a computer that touches the drive would end the game
    parts = open_board()
    save, save_trouble = read_save(parts.store.read())

    # Only now: the ring is already blank, and the largest compilations are over.
    from ui.shell import Shell

    shell = Shell(parts, save, save_trouble)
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
        parts.ring.clear()
        parts.ring.show()
