"""The title and its menu: the games on the left, and all else on the right."""

from __future__ import annotations

from engine.save import FINISHED_SECTION
from engine.settings import LANGUAGE
from hardware.buttons import DOWN, SELECT, UP, A
from ui import VERSION, texts
from ui.colours import GREY, dimmed
from ui.controls import sideways
from ui.games import ALL_GAMES
from ui.labels import centre, write
from ui.lights import draw_sectors
from ui.sound import TICK
from ui.sprites import picture
from ui.texts import LANGUAGES, say
from ui.widgets import HINTS_Y, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui import Button, Frames, Result
    from ui.console import Console
    from ui.game import Game, Loader, Page

_RAINBOW = (2, 3, 0, 1, 4, 5)  # of the players' colours
_ROWS = 4
_TOP = 63
_PITCH = 13
_LEFT_X = 16
_RIGHT_X = 114


def scene(
    console: Console,
    resume: Result,
    last_game: Result,
    new_game: Callable[[Game], Result],
    last_pages: list[Page],
) -> Frames[Result | Loader]:
    """Returns what opens the page chosen."""
    games = [(game.name, new_game(game)) for game in ALL_GAMES]
    if console.save.game:
        games.insert(0, ("continue", resume))
    if console.saved_state.section(FINISHED_SECTION):
        games.append(("last game", last_game))
    others = [page for game in ALL_GAMES for page in game.title_pages] + last_pages
    texts.load("title")
    draw_sectors(console.parts.ring, list(_RAINBOW))
    while True:
        next_language = (console.save.settings[LANGUAGE] + 1) % len(LANGUAGES)
        choice = yield from _choose(console, games, others, next_language)
        if choice is not None:
            return (games + others)[choice][1]
        console.change_setting(LANGUAGE, next_language)


def _choose(
    console: Console, games: list[tuple[str, Result]], others: list[Page], next_language: int
) -> Frames[int | None]:
    """None if Select asks for the next language."""
    stage = console.screen.stage()
    picture(stage, "title", 0)
    if len(games) < _ROWS:
        write(stage, say("version", VERSION), _LEFT_X, _TOP + (_ROWS - 1) * _PITCH, dimmed(GREY, 9))
    centre(stage, say("title hints", texts.language_name(next_language)), HINTS_Y, GREY)
    menu = Menu(console, stage)
    menu.add_column([say(key) for key, _ in games], _LEFT_X, _TOP, _PITCH)
    menu.add_column([say(key) for key, _ in others], _RIGHT_X, _TOP, _PITCH)
    menu.select(0)
    while (button := (yield from console.controls.press())) not in (A, SELECT):
        index = _moved(menu.index, button, len(games), len(others))
        if index != menu.index:
            console.sound.play(TICK)
            menu.select(index)
    return menu.index if button == A else None


def _moved(index: int, button: Button, left_rows: int, right_rows: int) -> int:
    """Up and down go round one column. Left and right go to the nearest row of the other."""
    is_left = index < left_rows
    row = index if is_left else index - left_rows
    ends_left = not is_left if sideways(button) else is_left
    first, rows = (0, left_rows) if ends_left else (left_rows, right_rows)
    return first + (min(row, rows - 1) + (button == DOWN) - (button == UP)) % rows
