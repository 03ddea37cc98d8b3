"""Takes back the last person's move. It has no screen of its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    shell.save.count_wins(match, -1)
    match.undo()
    shell.keep_match()
    yield from ()
    return "pool.play"
