"""Honest dice: how often each face has come up, beside what chance expects. Then games won."""

from __future__ import annotations

from engine import COLOURS, GAMES
from engine.save import WINNERS
from ui import texts
from ui.colours import GOLD, GREY, INKS, WHITE
from ui.lettering import CENTRED, FLUSH_RIGHT, Text
from ui.menus.widgets import browse, page
from ui.sprites import box
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell

_TOP = 28
_PITCH = 12
_BAR_PIXELS = 24  # for what chance expects
_MOST = 34  # pixels in a bar


def scene(shell: Shell) -> Scene:
    texts.load("statistics", "games")
    pages = (_show_faces, _show_wins)
    yield from browse(shell, len(pages), lambda index, hints: pages[index](shell, hints))
    return shell.home("menus.more")


def _show_faces(shell: Shell, hints: str) -> None:
    stage = page(shell, say("faces heading"), hints)
    Text(stage, say("faces"), 4, _TOP, WHITE, pitch=_PITCH)
    for column, name in enumerate(("people", "computer")):
        counts = shell.save.faces[6 * column : 6 * column + 6]
        left, total = 48 + 70 * column, sum(counts)
        Text(stage, say(name), left + 3, 15, GOLD, CENTRED)
        for face, count in enumerate(counts):
            y = _TOP + face * _PITCH
            Text(stage, _text(count), left - 3, y, WHITE, FLUSH_RIGHT)
            length = min(count * 6 * _BAR_PIXELS // max(total, 1), _MOST)
            if length:
                box(stage, left, y + 1, length, 7, INKS[4 + column])
        box(stage, left + _BAR_PIXELS, _TOP - 1, 1, 6 * _PITCH + 2, GOLD)
        Text(stage, say("expected", _text((total + 3) // 6)), left + 36, 102, GOLD, FLUSH_RIGHT)


def _show_wins(shell: Shell, hints: str) -> None:
    stage = page(shell, say("wins heading"), hints)
    for colour in range(len(COLOURS)):
        Text(stage, name_of(colour), 4, _TOP + colour * _PITCH, INKS[colour])
    Text(stage, say("computer"), 4, _TOP + len(COLOURS) * _PITCH, GREY)
    for index, game in enumerate(GAMES):
        x = 54 + (2 * index + 1) * 53 // len(GAMES)
        wins = shell.save.wins[index * WINNERS : (index + 1) * WINNERS]
        Text(stage, say("short name of " + game), x, 15, GOLD, CENTRED)
        Text(stage, "\n".join([str(count) for count in wins]), x, _TOP, WHITE, CENTRED, _PITCH)


def _text(count: int) -> str:
    return str(count) if count < 100_000 else f"{count // 1000}k"
