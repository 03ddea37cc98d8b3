"""Celebrates the winners, and asks what comes next."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms
from displayio import Group

from engine import PERSON
from hardware.buttons import A
from ui import MIDDLE, WIDTH, texts
from ui.colours import GOLD, GREY, INKS, PANEL
from ui.labels import CENTRED, FLUSH_RIGHT, LINE_PITCH, centre, write
from ui.paragraphs import paragraph
from ui.sound import FANFARE
from ui.sprites import Sheet, box, player_palette, show
from ui.texts import name_of, say, say_line
from ui.widgets import HINTS_Y, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from engine.match import Table
    from ui import Frames, Steps
    from ui.console import Console
    from ui.game import GameSession, Loader
    from ui.widgets import Menu

_PICTURE_HEIGHT = 46
_PLACE_PX = 48  # for each winner, of whom there are three at most
_CONFETTI = 14
_PARTY_MS = 3200
_MOST_ROWS_WITH_HINTS = 4


def scene(
    console: Console, session: GameSession, is_new: bool, row: int
) -> Frames[tuple[int, Table | Loader | None]]:
    """Opens on that row. There is a party only while the victory is new.

    Returns the row chosen, and the next game's table, a side page, or None (the title, an undo).
    """
    match = session.match
    texts.load("victory")
    texts.load(match.table.game + "_menus")
    challenge = session.next_challenge()
    rows: list[tuple[str, Table | Loader | None]] = []
    if not console.save.game:  # which another game would replace
        rows += [("play again", match.table)] + ([("challenge", challenge)] if challenge else [])
    rows += session.ending_pages()
    rows += [("undo", None)] if match.can_undo() else []
    rows += [("title screen", None)]
    level = say_line("levels", max(challenge.levels)) if challenge else ""
    items = [say(key, level) for key, _ in rows]
    row = yield from _celebrate(console, session, items, is_new, row)
    key, choice = rows[row]
    if key == "undo":
        session.undo()
    return row, choice


def _celebrate(
    console: Console, session: GameSession, items: list[str], is_new: bool, row: int
) -> Frames[int]:
    table, winners = session.match.table, session.match.winners()
    stage = console.screen.stage()
    _show_winners(stage, table, winners)
    words_y = _PICTURE_HEIGHT + 2 + LINE_PITCH * min(len(winners), 2)
    paragraph(stage, session.ending_words(), words_y, GREY)
    has_hints = len(items) <= _MOST_ROWS_WITH_HINTS
    bottom = HINTS_Y - 2 if has_hints else HINTS_Y + 9
    rows = menu(console, stage, items, bottom - LINE_PITCH * len(items), LINE_PITCH)
    rows.select(row)
    session.show_result()
    if is_new:
        yield from _party(console, stage, rows)
    if has_hints:
        centre(stage, say("choose"), HINTS_Y, GREY)
    else:
        write(stage, say("ok"), WIDTH, HINTS_Y, GREY, FLUSH_RIGHT)
    while (yield from rows.press()) != A:
        pass
    return rows.index


def _show_winners(stage: Group, table: Table, winners: list[int]) -> None:
    box(stage, 0, 0, WIDTH, _PICTURE_HEIGHT, PANEL)
    left = MIDDLE - _PLACE_PX * len(winners) // 2
    enlarged = Group(scale=2, x=left, y=_PICTURE_HEIGHT - 33)
    stage.append(enlarged)
    portraits, crown = Sheet(f"{table.game}_portraits"), Sheet("crown")
    is_shared = len(winners) > 1
    for place, seat in enumerate(winners):
        colour, x = table.colours[seat], _PLACE_PX * place
        tile = int(table.levels[seat] != PERSON)
        portraits.sprite(enlarged, x // 2 + 1, 0, tile, player_palette(colour))
        crown.sprite(enlarged, x // 2 + 7, -5)
        name = name_of(colour) if is_shared else say("wins", name_of(colour))
        write(stage, name, left + x + _PLACE_PX // 2, _PICTURE_HEIGHT + 2, INKS[colour], CENTRED)
    if is_shared:
        centre(stage, say("share"), _PICTURE_HEIGHT + 2 + LINE_PITCH, GOLD)


def _party(console: Console, stage: Group, rows: Menu) -> Steps:
    """Confetti and a fanfare. Up or down ends it.

    A does nothing, since somebody may still be tapping it to skip the hops.
    """
    console.sound.play(FANFARE)
    sheet = Sheet("confetti_bits")
    confetti = [sheet.sprite(stage, 0, -3, index % len(INKS)) for index in range(_CONFETTI)]
    start_ms = frame = 0
    while not frame or ticks_diff(ticks_ms(), start_ms) < _PARTY_MS:
        _scatter(confetti, frame)
        yield
        if not frame:
            start_ms = ticks_ms()  # only now does the screen show
        if rows.steer(console.controls.pressed):
            break
        frame += 1
    for bit in confetti:
        show(bit, False)


def _scatter(confetti: list[TileGrid], frame: int) -> None:
    for index, bit in enumerate(confetti):
        sway = abs((frame + 3 * index) % 12 - 6)
        fall = frame * (2 + index % 3) // 2
        bit.x = index * 67 % (WIDTH - 8) + sway
        bit.y = (17 * index + fall) % _PICTURE_HEIGHT - 3
