"""The options that `play` and `run` share, and the device that they describe."""

import argparse
import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from hardware.boards import catalogue
from host_sim.commands.record_folder import open_records
from host_sim.device import Device
from host_sim.errors import InputError
from host_sim.formats.output_files import GIF, check_replaceable
from host_sim.formats.record_files import find_record
from host_sim.formats.saves import nvm_with_game
from host_sim.formats.state import FRAM, NVM, SAVE_SLOTS, StateFile
from host_sim.frontends.gif import FRAME_MS, GifRecorder
from host_sim.process import echo
from host_sim.virtual.boards import BOARDS

_RECORDS_MS = 1000
_SCENE_CHANGE_MS = 300
_MOST_SCREENS_BEFORE_A_GAME = 16


def add_device_options(parser: argparse.ArgumentParser, seed_help: str, state_help: str) -> None:
    add = parser.add_argument
    boards = ", ".join(BOARDS)
    add(
        "--board",
        type=str.lower,
        choices=BOARDS,
        default="pybadge",
        metavar="NAME",
        help=f"{boards} (default: pybadge)",
    )
    add("--fram", action="store_true", help="fit an FRAM, a memory chip for saves")
    add("--seed", type=int, metavar="N", help=f"the same seed gives the same dice ({seed_help})")
    add("--records", type=Path, metavar="DIR", help="add each game's record: 001.txt, 002.txt...")
    add("--state", type=Path, metavar="DIR", help=f"keep the board's memory here ({state_help})")
    add("--load", type=Path, metavar="RECORD", help="start inside that game, all seats human")
    add("--firmware", type=Path, metavar="DIR", help="run a deployed drive or folder")
    add("--gif", type=Path, metavar="FILE", help="record the screen and the ring as a GIF")


def memory_with_game(args: argparse.Namespace, state: Path | None) -> bytes | None:
    """For --load: the memory in `state`, with that game in place of its own."""
    if args.load is None:
        return None
    found = find_record(args.load)

    def stored(part: str) -> bytes:
        return (StateFile(state, args.board, part).read() if state else None) or b""

    memories = stored(NVM), stored(SAVE_SLOTS), stored(FRAM) if args.fram else b""
    try:
        return nvm_with_game(found.reader, *memories)
    except InputError as error:
        raise InputError(error.reason, args.load, found.last_line) from None


@contextlib.contextmanager
def open_device(
    args: argparse.Namespace,
    state: Path | None,
    nvm: bytes | None,
    *,
    draw_every_frame: bool = False,
    before_closing: Callable[[Device], None] = lambda device: None,
) -> Iterator[Device]:
    """Whatever ends the session, the game is kept and the records and the GIF are written."""
    if args.firmware:
        _check_board(args.firmware, args.board)
    if args.gif:
        check_replaceable(args.gif, GIF)  # before --load replaces the saved game
    with contextlib.ExitStack() as closing:
        if state:
            closing.enter_context(StateFile(state, args.board).claim())
        records = closing.enter_context(open_records(args.records)) if args.records else None
        device = closing.enter_context(
            Device(
                args.board,
                seed=args.seed,
                state=state,
                nvm=nvm,
                firmware=args.firmware,
                fram=args.fram,
                draw_every_frame=draw_every_frame,
                on_console=echo,
            )
        )
        if records:
            closing.callback(records.update, device)
            device.watch(_RECORDS_MS, lambda: records.update(device))
        if args.load:
            _continue_game(device)
        closing.callback(before_closing, device)
        if args.gif:
            gif = GifRecorder(args.gif, device)
            closing.callback(gif.save)
            closing.callback(gif.capture)
            device.watch(FRAME_MS, gif.capture)
        yield device


def _continue_game(device: Device) -> None:
    """Continue is the title's first choice. Notices, such as of a bad setting, may come first."""
    for _ in range(_MOST_SCREENS_BEFORE_A_GAME):
        device.press("a")
        device.wait(_SCENE_CHANGE_MS)
        if device.records() or device.crash:
            return


def _check_board(firmware: Path, board: str) -> None:
    """A deployed folder has only the files of the board that it was made for."""
    paths = [*firmware.glob("hardware/boards/*py"), *firmware.glob("*/hardware_boards_*.mpy")]
    files = {path.stem.removeprefix("hardware_boards_") for path in paths}
    fitting = [name for name, it in BOARDS.items() if catalogue.BOARDS[it.board_id][0] in files]
    if fitting and board not in fitting:
        raise InputError(f"it was deployed for another board: add --board {fitting[0]}", firmware)
