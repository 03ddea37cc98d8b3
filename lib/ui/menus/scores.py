"""Each game's own scores, games won, and how often each face has come up."""

from __future__ import annotations

from engine import COLOURS
from engine.save import WINNERS
from ui import texts
from ui.colours import GOLD, GREY, INKS, WHITE
from ui.games import ALL_GAMES
from ui.labels import CENTRED, FLUSH_RIGHT, write
from ui.paragraphs import browse
from ui.sprites import box
from ui.texts import name_of, say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console

_FACES = 6
_TOP = 28
_PITCH = 12
_EXPECTED_BAR_PX = 24  # for what chance expects
_LONGEST_BAR_PX = 34
_NAMES_PX = 54
_COUNTS_PX = 106


def scene(console: Console) -> Steps:
    texts.load("scores")
    pages = [show for game in ALL_GAMES for show in game.score_pages] + [_show_wins, _show_faces]
    yield from browse(console, len(pages), lambda index, hints: pages[index](console, hints))


def _show_wins(console: Console, hints: str) -> None:
    stage = page(console, say("wins heading"), hints)
    for colour in range(len(COLOURS)):
        write(stage, name_of(colour), 4, _TOP + colour * _PITCH, INKS[colour])
    write(stage, say("computer"), 4, _TOP + len(COLOURS) * _PITCH, GREY)
    column_px = _COUNTS_PX // len(ALL_GAMES)
    for column, game in enumerate(ALL_GAMES):
        x = _NAMES_PX + column * column_px + column_px // 2
        write(stage, say("short name of " + game.name), x, 15, GOLD, CENTRED)
        for row in range(WINNERS):
            wins = console.save.wins[column * WINNERS + row]
            write(stage, str(wins), x, _TOP + row * _PITCH, WHITE, CENTRED)


def _show_faces(console: Console, hints: str) -> None:
    stage = page(console, say("faces heading"), hints)
    for face in range(_FACES):
        write(stage, say_line("faces", face), 4, _TOP + face * _PITCH)
    for column, name in enumerate(("people", "computer")):
        counts = console.save.faces[_FACES * column : _FACES * (column + 1)]
        left, total = 48 + 70 * column, sum(counts)
        write(stage, say(name), left + 3, 15, GOLD, CENTRED)
        for face, count in enumerate(counts):
            y = _TOP + face * _PITCH
            write(stage, _short(count), left - 3, y, WHITE, FLUSH_RIGHT)
            length = min(count * _FACES * _EXPECTED_BAR_PX // max(total, 1), _LONGEST_BAR_PX)
            if length:
                box(stage, left, y + 1, length, 7, INKS[4 + column])
        box(stage, left + _EXPECTED_BAR_PX, _TOP - 1, 1, _FACES * _PITCH + 2, GOLD)
        expected = _short((total + _FACES // 2) // _FACES)
        write(stage, say("expected", expected), left + 36, 102, GOLD, FLUSH_RIGHT)


def _short(count: int) -> str:
    return str(count) if count < 100_000 else f"{count // 1000}k"
