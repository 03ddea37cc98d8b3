"""Works out where to deploy, and for which board."""

from dataclasses import dataclass
from pathlib import Path

from host_sim import FIRMWARE_ROOT
from host_sim.deploy import boot_out
from host_sim.deploy.firmware import board_ids
from host_sim.errors import InputError
from host_sim.virtual.boards import BOARDS


@dataclass(frozen=True)
class Target:
    drive: Path
    board_id: str
    running: boot_out.BootOut | None  # None for a plain folder


def check_place(drive: Path) -> None:
    if drive.exists() and not drive.is_dir():
        raise InputError("this is a file: give the drive's folder", drive)
    if drive.resolve() == FIRMWARE_ROOT or (drive / "host_sim" / "cli.py").exists():
        raise InputError("this is Plouf's own source: give the drive's folder", drive)
    if (drive / "INFO_UF2.TXT").exists():
        raise InputError("this is the bootloader's drive: copy CircuitPython's .uf2 to it", drive)


def open_target(drive: Path, chosen_board: str | None) -> Target:
    check_place(drive)
    if not (drive / boot_out.NAME).exists():
        if chosen_board:
            return Target(drive, chosen_board, None)
        cause = f"it has no {boot_out.NAME}" if drive.exists() else "there is no such folder"
        raise InputError(
            f"this is not a CIRCUITPY drive ({cause}): check the path and reset the board, "
            "or add --board NAME to fill a plain folder",
            drive,
        )
    running = boot_out.read_boot_out(drive)
    if chosen_board not in (None, running.board_id):
        raise InputError(
            f"this drive is a {running.board_id}'s, not a {chosen_board}'s: leave out --board",
            drive,
        )
    return Target(drive, running.board_id, running)


def board_id_of(name: str) -> str:
    """From the simulator's name for a board, or CircuitPython's."""
    ids = {short: board.board_id for short, board in BOARDS.items()} | {"edgebadge": "pybadge"}
    board_id = ids.get(name.lower(), name.lower())
    if board_id not in board_ids():
        raise InputError(f"there is no board '{name}': choose from {', '.join(sorted(ids))}")
    return board_id
