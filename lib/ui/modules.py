"""Frees code that is no longer needed."""

from __future__ import annotations

import sys

_in_order: list[str] = []  # `sys.modules` has none on a board


def mark() -> int:
    """What `unload_since` takes, to free whatever is loaded from now on."""
    for name in sys.modules:
        if name not in _in_order:
            _in_order.append(name)
    return len(_in_order)


def unload_since(earlier_mark: int) -> None:
    for _ in range(mark() - earlier_mark):
        unload(_in_order.pop())


def destroy_since(earlier_mark: int) -> None:
    """`unload_since`, for code that nothing uses any more. A stray pointer cannot keep it alive."""
    mark()
    for name in _in_order[earlier_mark:]:
        sys.modules[name].__dict__.clear()
    unload_since(earlier_mark)


def unload(name: str) -> None:
    """Call it directly only before the first mark."""
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
