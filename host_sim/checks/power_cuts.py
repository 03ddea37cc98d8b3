"""Cuts the power at every step of every kind of save: `python -m host_sim.checks.power_cuts`."""

import random
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from engine.save import Save
from hardware.slot_layout import BLOCK_BYTES, SLOT_BYTES
from host_sim.checks.driving import pick
from host_sim.checks.gallery.pool import CROWD, NEARLY_WON
from host_sim.checks.gallery.staging import staged_save
from host_sim.device import Device
from host_sim.formats.saves import save_in
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.drive import Drive
from host_sim.virtual.save_slots import SLOT_PATHS
from host_sim.virtual.volume import Layout

KEPT = ("old save", "new save")

_LAST_STONE = "game fion; players yellow green red; stones 3 3 2; round 2 1 4 4"
_WATCH_MS = 8


@dataclass(frozen=True)
class Change:
    """Something that is saved. The power is cut in `make`, after `lead_up`."""

    record: str
    lead_up: Callable[[Device], None]
    make: Callable[[Device], None]
    dice: tuple[int, ...] = ()
    is_log_full: bool = False  # on a board whose flash keeps a log


@dataclass(frozen=True)
class Console:
    board: str
    options: dict[str, Any] = field(default_factory=dict)  # of `Device`


def _pressing(*buttons: str) -> Callable[[Device], None]:
    def press(device: Device) -> None:
        for button in buttons:
            device.press(button)
            device.wait(500)

    return press


def _open_a_puzzle(device: Device) -> None:
    pick(device, "title:puzzles")
    _pressing("a")(device)


def _select_until_the_flash_is_behind(device: Device) -> None:
    while save_in(device.flash.bytes)[0].number == _stored(device).number:
        device.press("select")


CHANGES = {
    "a setting": Change(CROWD, _pressing(), _pressing("select"), is_log_full=True),
    "two more settings": Change(CROWD, _pressing(), _pressing(*["select"] * 3), is_log_full=True),
    "a new game": Change("", _pressing(*"aaaa"), _pressing("a")),
    "a roll": Change(CROWD, _pressing("a"), _pressing("a")),
    "a move": Change(CROWD, _pressing("a", "a"), _pressing(*"aaa"), is_log_full=True),
    "a puzzle": Change("", _open_a_puzzle, _pressing("select", "a", "a", "a")),
    "a win": Change(NEARLY_WON, _pressing("a", "a", "select"), _pressing("a"), (6, 1)),
    "the last stone": Change(_LAST_STONE, _pressing("a"), _pressing("a"), (2, *[5] * 8), True),
    "the copy at start-up": Change(
        CROWD, _select_until_the_flash_is_behind, Device.power_cycle, is_log_full=True
    ),
}


def fragmented_layout(split_slots: int, seed: int = 0) -> Layout:
    """That many slots lie scattered among the other files. The rest follow, each in one piece."""
    sizes = {path: size for path, size in Drive(None).sizes().items() if path not in SLOT_PATHS}
    sizes |= dict.fromkeys(SLOT_PATHS[:split_slots], SLOT_BYTES)
    owners = [path for path, size in sizes.items() for _ in range(0, size, BLOCK_BYTES)]
    random.Random(seed).shuffle(owners)
    layout: dict[str, list[int]] = {}
    for block, path in enumerate(owners):
        layout.setdefault(path, []).append(block)
    return layout


def cut_outcomes(console: Console, change: Change, byte_stride: int = 23) -> Counter[str]:
    """What the console starts with after a cut at each step of flash, and at an FRAM's bytes."""
    outcomes: Counter[str] = Counter()
    saves: dict[int, bytes] = {}  # by number
    # For each count of what has been written: the number of the save that was then complete.
    by_step: dict[int, int] = {}
    by_byte: dict[int, int] = {}
    with _lead_up(console, change) as uncut:
        first_step, first_byte = uncut.flash.steps, uncut.fram.bytes_written

        def note() -> None:
            save = _stored(uncut)
            saves[save.number] = save.pack()
            by_step.setdefault(uncut.flash.steps - first_step, save.number)
            by_byte.setdefault(uncut.fram.bytes_written - first_byte, save.number)

        note()
        uncut.watch(_WATCH_MS, note)
        change.make(uncut)
    for cut, numbers, stride in (
        (Device.cut_power_at_flash_step, by_step, 1),
        (Device.cut_power_at_fram_byte, by_byte, byte_stride),
    ):
        for place in range(0, max(numbers), stride):
            old = numbers[max(count for count in numbers if count <= place)]
            new = numbers[min(count for count in numbers if count > place)]
            with _lead_up(console, change) as device:
                cut(device, place)
                change.make(device)
                device.power_cycle()
                outcomes[_outcome(device, saves, old, new)] += 1
    return outcomes


def _lead_up(console: Console, change: Change) -> Device:
    save, flash = staged_save(change.record).pack(), BOARDS[console.board].flash
    has_log = change.is_log_full and BOARDS[console.board].chip.family != "samd51"
    nvm = save * (flash.SIZE // len(save) if has_log else 1)
    device = Device(console.board, nvm=nvm, dice=change.dice, **console.options)
    change.lead_up(device)
    return device


def _stored(device: Device) -> Save:
    save = save_in(device.flash.bytes, device.slots, device.fram.bytes)[0]
    save.board_id = b""  # which the staged save lacks
    return save


def _outcome(device: Device, saves: dict[int, bytes], old: int, new: int) -> str:
    if device.crash or device.damaged_files():
        return "damaged file"
    # A notice of the damage comes first, and makes the console save again what it started with.
    save = _stored(device)
    for number in (save.number, save.number - 1):
        save.number = number
        if old <= number <= new and saves.get(number) == save.pack():
            return KEPT[number > old]
    return "lost"


def _all_changes(console: Console) -> Counter[str]:
    return sum((cut_outcomes(console, change) for change in CHANGES.values()), Counter())


def main() -> int:
    drives: dict[str, dict[str, Any]] = {
        "": {},
        " with an FRAM": {"fram": True},
        " with six slots split": {"layout": fragmented_layout(6)},
    }
    consoles = {
        board + words: Console(board, options)
        for board in BOARDS
        for words, options in drives.items()
    }
    is_all_kept = True
    with ProcessPoolExecutor() as workers:
        results = workers.map(_all_changes, consoles.values())
        for name, outcomes in zip(consoles, results, strict=True):
            print(f"{name}: {dict(outcomes)}", flush=True)
            is_all_kept &= set(outcomes) <= set(KEPT)
    return 0 if is_all_kept else 1


if __name__ == "__main__":
    sys.exit(main())
