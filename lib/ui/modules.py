"""Loads code when a scene needs it, and frees it afterwards."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:
    gc.collect()  # compiling wants large blocks
    __import__(name)
    return sys.modules[name]


def unload(start: str, kept: list[str]) -> None:
    for name in [name for name in sys.modules if name.startswith(start) and name not in kept]:
        del sys.modules[name]
        package, _, part = name.rpartition(".")
        if hasattr(sys.modules.get(package), part):
            delattr(sys.modules[package], part)
