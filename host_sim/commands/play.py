"""`plouf play`: the handheld in a window."""

import argparse
import sys
import threading

from host_sim.commands.device_options import add_device_options, memory_with_game, open_device
from host_sim.device import Device
from host_sim.formats.state import data_folder
from host_sim.frontends.window.loop import run_window
from host_sim.frontends.window.sdl import open_sdl
from host_sim.process import on_stop_signal
from host_sim.virtual.boards import BUTTONS

_RELEASE_MS = 50
# Long enough for the firmware to read a press, and too short for the computer to play.
_AFTER_START_MS = 130
_MOST_STARTS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_device_options(
        parser, seed_help="default: new dice every time", state_help="default: your data folder"
    )


def run(args: argparse.Namespace) -> int:
    state = args.state or data_folder()
    nvm = memory_with_game(args, state)
    closing = threading.Event()
    # A signal only asks: an exception in the middle of the firmware's turn would save nothing.
    with on_stop_signal(lambda _: closing.set()), open_sdl():
        if args.load and not args.state:
            state = None
            print(
                "Your own saved game is left alone, so this one will not be kept: "
                "add --state DIR to keep it.",
                file=sys.stderr,
            )
        with open_device(args, state, nvm, draw_every_frame=True, before_closing=_save) as device:
            run_window(device, closing)
    return 1 if device.crash else 0


def _save(device: Device) -> None:
    """Start saves, on any screen. It also ends a pause, so the power must go soon after it."""
    device.set_shaking(False)
    for button in BUTTONS:
        device.set_button(button, False)
    device.wait(_RELEASE_MS)
    for _ in range(_MOST_STARTS):
        played = device.records()
        device.press("start")
        device.wait(_AFTER_START_MS)
        if device.records() == played:  # or else something may have been played since the save
            return
