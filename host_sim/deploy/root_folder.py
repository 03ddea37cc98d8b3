"""A board's root folder has a fixed number of entries, and can be full on a drive that is not."""

import errno
import os
import re
from collections.abc import Iterable

from host_sim.deploy import CODE, boot_out, disk, manifest
from host_sim.deploy.plan import Plan
from host_sim.errors import InputError

_ENTRIES = 512  # as CircuitPython formats a drive
_LETTERS_IN_AN_ENTRY = 13
_FULL_ON_WINDOWS = errno.EACCES if os.name == "nt" else errno.ENOSPC  # from ERROR_CANNOT_MAKE
_SHORT_NAME = re.compile(r"([a-z\d_-]{1,8}|[A-Z\d_-]{1,8})(\.([a-z\d_-]{1,3}|[A-Z\d_-]{1,3}))?")
_FULL = (
    "the drive's top folder can hold no more names: move a few of its files into a folder, or "
    "off the drive"
)


def check_by_counting(plan: Plan) -> None:
    """Writes nothing, and refuses only what cannot fit however the names were stored."""
    if (plan.drive / boot_out.NAME).exists():
        label_entries = 1
        names = [*os.listdir(plan.drive), *_new_names(plan)]
        if label_entries + fewest_entries(names) > _ENTRIES:
            raise InputError(_FULL, plan.drive)


def check_by_trying(plan: Plan) -> None:
    """Systems store a name in different ways, and free entries may be too scattered to use."""
    names = _new_names(plan)
    trials = [plan.drive / disk.trial_name(number, len(name)) for number, name in enumerate(names)]
    try:
        for path in trials:
            path.touch()
    except OSError as error:
        if error.errno in (errno.ENOSPC, _FULL_ON_WINDOWS):
            raise InputError(_FULL, plan.drive) from None
        raise
    finally:
        for path in trials:
            path.unlink(missing_ok=True)


def fewest_entries(names: Iterable[str]) -> int:
    """A long name takes entries for its letters, and one more for the short name that it gets."""
    long_names = [(name, not _SHORT_NAME.fullmatch(name)) for name in names]
    return sum(1 + is_long * -(-len(name) // _LETTERS_IN_AN_ENTRY) for name, is_long in long_names)


def _new_names(plan: Plan) -> list[str]:
    paths = [*plan.to_write, manifest.NAME, disk.DRAFT]
    paths += [*plan.slots, disk.SPACER] if plan.slots else []
    paths += [] if CODE in plan.to_back_up else [disk.PARKED_CODE]
    paths += [plan.backup_folder] if plan.to_back_up else []
    names = {path.partition("/")[0] for path in paths}
    return sorted(name for name in names if not os.path.lexists(plan.drive / name))
