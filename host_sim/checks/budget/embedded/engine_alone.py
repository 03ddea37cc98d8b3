"""Runs `engine_games`, which is built with the engine, in a heap of a given size."""

import gc
import json

import micropython

from . import arena, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_native: "Any" = micropython


def main(task: str, names_path: str, heap: str, seed: str) -> None:
    modules.imitate_importing()
    with open(names_path) as file:
        modules.intern(json.load(file))
    arena.confine(int(heap))
    games = __import__("engine_games")
    if task == "moves":
        _measure_moves(games, int(seed))
    else:
        getattr(games, task)(int(seed))


def _measure_moves(games: "Any", seed: int) -> None:
    most = tried = 0
    for pool in games.experts_positions(seed):
        _native.heap_lock()
        try:
            tried += games.try_every_move(pool)
        except MemoryError:
            _native.heap_unlock()
            most = _bytes_allocated(games, pool)
            break
        _native.heap_unlock()
    print("@tried", tried)
    print("@allocated", most)


def _bytes_allocated(games: "Any", pool: object) -> int:
    """At least one: the lock has caught an allocation, even if it is freed at once."""
    gc.collect()
    before = _native.mem_current()
    games.try_every_move(pool)
    return max(1, int(_native.mem_current() - before))
