"""What only Windows' own calls can tell of a volume."""

import ctypes
import os
import string
from functools import cache
from pathlib import Path
from typing import Any

_FAIL_CRITICAL_ERRORS = 0x1
_READ_ONLY_VOLUME = 0x80000
_LOCAL_DRIVE_TYPES = (2, 3)  # removable and fixed; a network drive could keep us waiting
_LABEL_CHARACTERS = 261


def volume_labels() -> list[tuple[Path, str]]:
    roots = [f"{letter}:\\" for letter in string.ascii_uppercase]
    local = [root for root in roots if _kernel().GetDriveTypeW(root) in _LOCAL_DRIVE_TYPES]
    return [(Path(root), _label_and_flags(root)[0]) for root in local]


def is_read_only(folder: Path) -> bool:
    return bool(_label_and_flags(_root(folder))[1] & _READ_ONLY_VOLUME)


def cluster_bytes(folder: Path) -> int:
    sectors, sector_bytes, free, total = (ctypes.c_ulong() for _ in range(4))
    answers = map(ctypes.pointer, (sectors, sector_bytes, free, total))
    _kernel().GetDiskFreeSpaceW(_root(folder), *answers)
    return sectors.value * sector_bytes.value


def _label_and_flags(root: str) -> tuple[str, int]:
    """Both are empty for a card reader with no card."""
    label, flags = ctypes.create_unicode_buffer(_LABEL_CHARACTERS), ctypes.c_ulong()
    _kernel().GetVolumeInformationW(
        root, label, _LABEL_CHARACTERS, None, None, ctypes.pointer(flags), None, 0
    )
    return label.value, flags.value


def _root(folder: Path) -> str:
    return Path(os.path.abspath(folder)).anchor


@cache
def _kernel() -> Any:
    kernel = vars(ctypes)["windll"].kernel32
    kernel.SetErrorMode(_FAIL_CRITICAL_ERRORS)  # or an empty card reader opens a dialog
    return kernel
