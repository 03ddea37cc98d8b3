"""Starts a game at `shell.table`, or continues the saved one if there is no table."""

from __future__ import annotations

import sys

from engine import RuleError
from ui import modules, texts
from ui.colours import GOLD
from ui.lettering import CENTRED, Text
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match, Table
    from ui import Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    if shell.match:  # come back once the last game is freed
        shell.match = None
        return "menus.start"
    texts.load("start")
    Text(shell.stage(), say("while loading"), 80, 58, GOLD, CENTRED)
    yield
    try:
        match = _start(shell.table, shell.save.game)
    except RuleError:
        shell.notices.append(say("impossible game"))
        shell.save.game = b""
        shell.keeper.note_change()
        return "menus.title"
    shell.match = match
    shell.table = None
    match.open_record()
    shell.keep()
    return match.table.game + ".play"


def _start(table: Table | None, packed: bytes) -> Match:
    state = b""
    if not table:
        table, state = modules.load("engine.resume").unpack_table(packed)
    for name in modules.load("engine." + table.game).MODULES.split():
        modules.load(f"engine.{table.game}.{name}")
    kept = [name for name in sys.modules if name != "engine.resume"]
    if state:
        match: Match = modules.load(f"engine.{table.game}.resume").unpack(table, state)
    else:
        match = modules.load(f"engine.{table.game}.match").GameMatch(table)
    modules.unload("engine.", kept)
    return match
