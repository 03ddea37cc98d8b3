"""Runs in place of code.py after a brown-out: sheds the load, and restarts when A is pressed.

Nothing that survives a brown-out can count restarts, and flash must not be written on a failing
battery. So it waits for a person, and cannot loop.
"""

from __future__ import annotations

import os
import time

import microcontroller
import supervisor

from hardware.boards import open_board

_BUTTON_A = 1  # as in hardware.buttons: a name imported here takes heap during every game
_TEXTS = "/lib/ui/texts"
_CLEAR_SCREEN = "\x1b[2J"
_PATIENCE_SECONDS = 60  # then safe mode goes on, and brings up USB
_SECONDS_A_LANGUAGE = 4
_POLLS_A_SECOND = 20


def _offer_restart() -> None:
    parts = open_board()  # which blanks the ring
    parts.display.brightness = 0.2
    parts.display.auto_refresh = True
    time.sleep(1 / _POLLS_A_SECOND)
    parts.buttons.discard_presses()  # a button that is stuck down is no answer
    prompts = _prompts()
    for turn in range(_PATIENCE_SECONDS // _SECONDS_A_LANGUAGE):
        print(_CLEAR_SCREEN + prompts[turn % len(prompts)])
        for _ in range(_SECONDS_A_LANGUAGE * _POLLS_A_SECOND):
            time.sleep(1 / _POLLS_A_SECOND)
            if parts.buttons.next_press() == _BUTTON_A:
                microcontroller.reset()
    # Nothing listens for A any more. CircuitPython now says, in its own language, to press reset.
    print(_CLEAR_SCREEN)


def _prompts() -> list[str]:
    """One for each language. They are ASCII, which is all that the console's font has."""
    prompts = []
    for language in sorted(os.listdir(_TEXTS)):
        try:
            with open(f"{_TEXTS}/{language}/safemode.txt") as file:
                prompts.append(file.read())
        except OSError:  # not a language's folder
            pass
    return prompts


if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    _offer_restart()
