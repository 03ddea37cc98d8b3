"""What only Windows' own calls can tell of a volume."""

import ctypes
import os
from functools import cache
from pathlib import Path
from typing import Any

_FAIL_CRITICAL_ERRORS = 0x1
_READ_ONLY_VOLUME = 0x80000


def is_read_only(folder: Path) -> bool:
    flags = ctypes.c_ulong()
    answer = ctypes.pointer(flags)
    _kernel().GetVolumeInformationW(_root(folder), None, 0, None, None, answer, None, 0)
    return bool(flags.value & _READ_ONLY_VOLUME)


def cluster_bytes(folder: Path) -> int:
    sectors, sector_bytes, free, total = (ctypes.c_ulong() for _ in range(4))
    answers = map(ctypes.pointer, (sectors, sector_bytes, free, total))
    _kernel().GetDiskFreeSpaceW(_root(folder), *answers)
    return sectors.value * sector_bytes.value


def _root(folder: Path) -> str:
    return Path(os.path.abspath(folder)).anchor


@cache
def _kernel() -> Any:
    kernel = vars(ctypes)["windll"].kernel32
    kernel.SetErrorMode(_FAIL_CRITICAL_ERRORS)  # or an empty card reader opens a dialog
    return kernel
