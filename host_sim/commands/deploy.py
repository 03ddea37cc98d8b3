"""`plouf deploy`: the firmware onto a CIRCUITPY drive, into a folder, or into a zip."""

import argparse
import errno
import sys
from pathlib import Path

from host_sim.builder import compiler
from host_sim.deploy import SETTINGS, Files, forms
from host_sim.deploy.archive import ZIP, zipped
from host_sim.deploy.drives import find_drive
from host_sim.deploy.firmware import (
    board_ids,
    compiled_firmware,
)
from host_sim.deploy.install import install
from host_sim.deploy.manifest import digest
from host_sim.deploy.plan import Plan, make_plan
from host_sim.deploy.removal import Removal, plan_removal, remove
from host_sim.deploy.target import Target, board_id_of, check_place, open_target
from host_sim.deploy.volume import READ_ONLY, check_volume, check_writable
from host_sim.errors import InputError
from host_sim.formats.output_files import check_replaceable, write_output, write_whole
from host_sim.formats.state import data_folder
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.save_slots import SLOT_PATHS

_MOST_NAMES_SHOWN = 8
_RETRY = "{} again, and it goes on from where it stopped"
_MAY_BE_IN_A_SPRIG = ("raspberry_pi_pico", "raspberry_pi_pico_w")
_SPRIG_ADVICE = (
    "If this is a Sprig, even one with a Pico W inside, install the Sprig's own CircuitPython "
    "(circuitpython.org/board/hack_club_sprig) and deploy again: its screen and keys need that."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one that is plugged in")
    add("--dry-run", action="store_true", help="list what would change, and change nothing")
    add("--remove", action="store_true", help="take Plouf off, and put your own files back")
    add("--zip", type=Path, metavar="FILE", help="write a zip to drag and drop, and not the drive")
    add(
        "--source", action="store_true", help="install the readable .py files, to edit on the drive"
    )
    add("--mpy-cross", metavar="PATH", help="compile with this mpy-cross of Adafruit's")
    add("--board", metavar="NAME", help=f"for a plain folder or a zip: {', '.join(BOARDS)}")


def run(args: argparse.Namespace) -> int:
    _refuse_clashes(args)
    retry = _RETRY.format("remove" if args.remove else "deploy")
    try:
        board = board_id_of(args.board) if args.board else None
        if args.remove:
            _remove(args.drive or find_drive(), args.dry_run)
        elif args.zip:
            _write_zip(args, board)
        else:
            _deploy(args, open_target(args.drive or find_drive(), board))
    except KeyboardInterrupt:
        print(f"Interrupted: {retry}.", file=sys.stderr)
        raise
    except BrokenPipeError:
        raise
    except OSError as error:
        place = error.filename2 or error.filename or args.drive
        if error.errno == errno.EROFS:
            raise InputError(READ_ONLY, place) from None
        cause = (error.strerror or str(error)).lower()
        raise InputError(f"{cause}: check the drive and its cable, then {retry}", place) from None
    return 0


def _refuse_clashes(args: argparse.Namespace) -> None:
    for pair in ("remove zip", "remove source", "remove mpy-cross", "source mpy-cross"):
        one, other = pair.split()
        if getattr(args, one) and getattr(args, other.replace("-", "_")):
            raise InputError(f"--{one} and --{other} do not go together: leave one out")


def _deploy(args: argparse.Namespace, target: Target) -> None:
    plan = make_plan(target.drive, _files(args, [target.board_id], target), target.board_id)
    if plan.changes_files():
        check_volume(plan)
    running = f", CircuitPython {target.running.version}" if target.running else ""
    print(f"{target.drive}: {target.board_id}{running}", flush=True)
    if target.running and target.board_id in _MAY_BE_IN_A_SPRIG:
        print(_SPRIG_ADVICE)
    for warning in plan.warnings:
        print(warning, file=sys.stderr)
    if args.dry_run:
        _list_changes(plan)
        return
    for name in plan.to_back_up:
        print(f"Moving your {name} to {plan.backup_folder}/")
    if plan.to_write:
        print(f"Copying {_count(len(plan.to_write))}...", flush=True)
    if plan.slots:
        print("Making the save slots, which can take a minute...", flush=True)
    install(plan)
    if not plan.changes_files():
        print(f"Already up to date: {_count(len(plan.unchanged))}.")
        return
    print(
        f"Done: {len(plan.to_write)} copied, {len(plan.unchanged)} unchanged, "
        f"{len(plan.to_remove)} removed, {len(plan.to_back_up)} backed up."
    )
    if target.running:
        print("To play, eject the drive, then reset the board or switch it off and on.")


def _write_zip(args: argparse.Namespace, board: str | None) -> None:
    check_replaceable(args.zip, ZIP)
    target = open_target(args.drive, board) if args.drive else None
    boards = [target.board_id] if target else [board] if board else board_ids()
    files = _files(args, boards, target)
    what = f"Plouf for {', '.join(boards)}"
    if args.dry_run:
        print(*(f"pack     {name}" for name in files), sep="\n")
        print(f"Dry run: {args.zip} would hold {what}.")
        return
    write_output(args.zip, zipped(files), ZIP)
    print(f"{args.zip} holds {what}. Unpack it and copy its contents to CIRCUITPY, code.py last.")
    print(
        "That backs up nothing: save your own code.py and lib first, and keep your settings.toml.\n"
        "Delete an earlier Plouf's engine, hardware, lib and plouf first, to make room.\n"
        "It has no save slots, so switching off can lose play: `plouf deploy` adds them."
    )


def _remove(drive: Path, is_dry_run: bool) -> None:
    check_place(drive)
    if not drive.exists():
        raise InputError("there is no such folder: check the path", drive)
    removal = plan_removal(drive)
    if not removal.changes_files():
        print(f"{drive}: Plouf is not on this drive.")
        return
    check_writable(drive)
    if removal.newest_slot:
        _keep_the_save(removal.newest_slot, is_dry_run)
    if is_dry_run:
        _list_removal(removal)
    else:
        remove(removal)
    if removal.edited:
        print(f"Kept, since you have changed them: {_some_of(removal.edited)}")
    if left_over := [f"{folder}/{name}" for folder, name in removal.left_over]:
        print(f"Not put back, lest they replace or hide other files: {_some_of(left_over)}")
    if is_dry_run:
        print("Dry run: nothing was written.")
    else:
        print(f"Done: {len(removal.to_remove)} removed, {len(removal.to_restore)} put back.")


def _keep_the_save(slot: bytes, is_dry_run: bool) -> None:
    copy = data_folder() / "removed-saves" / f"{digest(slot)}.slot"
    if not is_dry_run:
        write_whole(copy, slot)
    print(
        f"The save slots hold a save. A copy {'would go' if is_dry_run else 'is kept'} in {copy}.\n"
        "The board has it too if Plouf has started since the last play. If the next deploy "
        f"brings back an older save, put that copy in place of {SLOT_PATHS[0]}."
    )


def _files(args: argparse.Namespace, boards: list[str], target: Target | None) -> Files:
    # A plain folder is for the simulator, and a zip for every board may go to a large one.
    is_for_a_board = len(boards) == 1 and bool(args.zip or (target and target.running))
    if args.source:
        return _if_it_fits(forms.SOURCE, boards, is_for_a_board, "leave out --source")
    major = target.running.major if target and target.running else None
    if args.mpy_cross is not None:
        return compiled_firmware(
            boards, compiler=compiler.adafruits_compiler(args.mpy_cross, major)
        )
    if major not in (None, *compiler.ONE_FORMAT):
        why = f"Plouf's compiler is not known to serve CircuitPython {major}"
    elif installed := compiler.installed_compiler():
        return compiled_firmware(boards, compiler=installed)
    else:
        why = "mpy-cross is not installed, or does not run on this computer"
    advice = f"{why}, so give Adafruit's with --mpy-cross PATH (see docs/deploying.md)"
    if major not in (None, *compiler.ONE_FORMAT):
        advice += f", or install CircuitPython {max(compiler.ONE_FORMAT)}"
    files = _if_it_fits(forms.BUILT, boards, is_for_a_board, advice)
    print(
        f"{why}: deploying built .py files, which load more slowly and take more heap; "
        "see --mpy-cross",
        file=sys.stderr,
    )
    return files


def _if_it_fits(form: forms.Form, boards: list[str], is_for_a_board: bool, advice: str) -> Files:
    if too_small := forms.boards_too_small(form, boards):
        shortage = (
            f"as {form.name}, Plouf needs about {form.heap_kb + forms.MARGIN_KB} KB of heap, and "
            + ", ".join(f"a {board} has about {free_kb}" for board, free_kb in too_small.items())
        )
        if is_for_a_board:
            raise InputError(f"{shortage}: {advice}")
        print(f"{shortage}: do not copy these files to such a board", file=sys.stderr)
    return form.files(boards)


def _list_changes(plan: Plan) -> None:
    for name in plan.to_back_up:
        print(f"back up  {name} to {plan.backup_folder}/")
    for action, names in (
        ("remove", plan.to_remove),
        ("copy", plan.to_write),
        ("make", plan.slots),
    ):
        for name in names:
            print(f"{action:8} {name}")
    print(f"Dry run: nothing was written. {_count(len(plan.unchanged))} up to date.")


def _list_removal(removal: Removal) -> None:
    for name in removal.to_remove:
        print(f"remove   {name}")
    if removal.settings is not None:
        print(f"restore  {SETTINGS}")
    for folder, name in removal.to_restore:
        print(f"restore  {name} from {folder}/")


def _some_of(names: list[str]) -> str:
    others = len(names) - _MOST_NAMES_SHOWN
    return ", ".join(names[:_MOST_NAMES_SHOWN]) + (f" and {others} more" if others > 0 else "")


def _count(files: int) -> str:
    return "1 file" if files == 1 else f"{files} files"
