"""The window's loop: events in, as much virtual time as real time has passed, then a picture."""

import itertools
import sys
from pathlib import Path
from threading import Event

import pygame

from host_sim.device import Device
from host_sim.errors import InputError
from host_sim.frontends.window.controls import (
    FULL_SCREEN,
    LARGE_VIEW,
    SCREENSHOT,
    Controls,
    meaning_of,
)
from host_sim.frontends.window.gamepads import Gamepads
from host_sim.frontends.window.sound import Sound
from host_sim.frontends.window.view import View

FRAMES_A_SECOND = 30
# After a stall, such as dragging the window, the game goes on from where it was.
_LONGEST_FRAME_MS = 100
_MOUSE = "mouse"


def run_window(device: Device, closing: Event) -> None:
    """Returns when the window is closed, or `closing` is set."""
    view, controls, sound = View(device), Controls(device), Sound()
    gamepads, clock = Gamepads(controls), pygame.time.Clock()
    while _handle_events(device, view, controls, gamepads) and not closing.is_set():
        controls.apply()
        device.wait(min(clock.get_time(), _LONGEST_FRAME_MS) or 1000 // FRAMES_A_SECOND)
        sound.follow(device.tone)
        view.draw(controls.down)
        clock.tick(FRAMES_A_SECOND)


def _handle_events(device: Device, view: View, controls: Controls, gamepads: Gamepads) -> bool:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            return False
        if event.type == pygame.KEYDOWN:
            meaning = meaning_of(event)
            if meaning == SCREENSHOT:
                _take_screenshot(device, view)
            elif meaning == FULL_SCREEN:
                view.toggle_full_screen()
            elif meaning == LARGE_VIEW:
                view.toggle_large_view()
            else:
                controls.take(event.scancode, meaning)  # the layout may change while it is held
        elif event.type == pygame.KEYUP:
            controls.let_go(event.scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            controls.take(_MOUSE, view.control_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            controls.let_go(_MOUSE)
        elif event.type == pygame.WINDOWFOCUSLOST:
            controls.let_go_of_all()
        else:
            gamepads.handle(event)
    return True


def _take_screenshot(device: Device, view: View) -> None:
    paths = (Path(f"plouf-{number:03}.png") for number in itertools.count(1))
    path = next(path for path in paths if not path.exists())
    try:
        device.screenshot(path)
    except InputError as error:
        print(error, file=sys.stderr)
        view.notify(view.words.not_saved)
    else:
        print(f"Saved {path.resolve()}", file=sys.stderr)
        view.notify(view.words.saved.format(path))
