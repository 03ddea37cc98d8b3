"""Lays the table for a game, one question a page. A goes on and B goes back."""

from __future__ import annotations

from engine import COLOURS, NORMAL, PERSON, RuleError
from engine.match import Table
from engine.resume import unpack_table
from hardware.buttons import A, B
from ui import MIDDLE, WIDTH, texts
from ui.colours import GREY, PANEL
from ui.controls import sideways
from ui.labels import CENTRED, DynamicLabel
from ui.lights import draw_sectors
from ui.menus.seats import COLOUR, LEVEL, NEITHER, SeatList
from ui.paragraphs import paragraph
from ui.sound import TICK
from ui.sprites import Sheet, palette, player_palette, show_in
from ui.texts import say, say_line
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Button, Frames
    from ui.console import Console
    from ui.game import Game

_PORTRAIT_PITCH = 24
_ROWS_Y = 50
_ROW_PITCH = 15
_VALUE_X = 118
_VALUE_PX = 80
_MEANING_Y = 101


def scene(console: Console, game: Game) -> Frames[Table | None]:
    """None if they go back to the title."""
    texts.load("setup")
    texts.load(game.name + "_menus")
    if console.save.game and (yield from _ask_to_replace(console)) == B:
        return None
    table = _last_table(console, game)
    questions = (_how_many, _colours, _who_plays, _who_starts)
    index = 0
    while 0 <= index < len(questions):
        draw_sectors(console.parts.ring, table.colours)
        index += 1 if (yield from questions[index](console, table, game)) == A else -1
    return table if index > 0 else None


def _ask_to_replace(console: Console) -> Frames[Button]:
    paragraph(page(console, say("replace heading"), say("replace hints")), say("replace"), 42)
    return console.controls.press_of(A, B)


def _last_table(console: Console, game: Game) -> Table:
    """Or else one person against the computer."""
    try:
        table = unpack_table(console.saved_state.last_table(game.name))[0]
        levels_fit = all([level in game.levels for level in table.levels])
        if table.game == game.name and len(table.colours) in game.seats and levels_fit:
            table.options &= sum([option for option, _ in game.options])
            return table
    except RuleError:
        pass
    table = Table(game.name, list(range(game.seats[0])))
    table.levels = [PERSON] + [NORMAL] * (game.seats[0] - 1)
    return table


def _how_many(console: Console, table: Table, game: Game) -> Frames[Button]:
    stage = page(console, say("how many players"), say("change"))
    sheet, most = Sheet(f"{game.name}_portraits"), game.seats[-1]
    left = MIDDLE - _PORTRAIT_PITCH * most // 2
    portraits = [sheet.sprite(stage, left + _PORTRAIT_PITCH * seat, 22) for seat in range(most)]
    palettes = [player_palette(colour) for colour in range(len(COLOURS))]
    empty_seat = palette([PANEL] * len(palettes[0]))
    keys = ["players"] + [key for _, key in game.options]
    rows = menu(console, stage, [say(key) for key in keys], _ROWS_Y, _ROW_PITCH, 20)
    values = [
        DynamicLabel(stage, _VALUE_X, _ROWS_Y + _ROW_PITCH * row, _VALUE_PX, CENTRED)
        for row in range(len(keys))
    ]
    meaning = DynamicLabel(stage, MIDDLE, _MEANING_Y, WIDTH - 2, CENTRED)
    while True:
        seats = len(table.colours)
        for seat, portrait in enumerate(portraits):
            show_in(portrait, palettes[table.colours[seat]] if seat < seats else empty_seat)
        values[0].set(say("value", seats))
        meaning.set("")
        for row, (option, key) in enumerate(game.options, 1):
            values[row].set(say("value", say_line(key + " choices", table.has(option))))
            if row == rows.index:
                meaning.set(say_line(key + " meanings", table.has(option)), GREY)
        button = yield from console.controls.press()
        if button in (A, B):
            return button
        if not rows.steer(button) and sideways(button):
            console.sound.play(TICK)
            if rows.index:
                table.options ^= game.options[rows.index - 1][0]
            elif seats + sideways(button) in game.seats:
                _seat(table, seats + sideways(button))
                draw_sectors(console.parts.ring, table.colours)


def _seat(table: Table, seats: int) -> None:
    free = [colour for colour in range(len(COLOURS)) if colour not in table.colours]
    table.colours = (table.colours + free)[:seats]
    table.levels = [PERSON] * seats  # whoever changes the count has company
    table.first = 0


def _colours(console: Console, table: Table, game: Game) -> Frames[Button]:
    seats = SeatList(console, page(console, say("colours"), say("change")), table, COLOUR)
    while (button := (yield from seats.press())) not in (A, B):
        colours, seat = table.colours, seats.index
        colour = (colours[seat] + sideways(button)) % len(COLOURS)
        if colour in colours:  # the two seats swap
            colours[colours.index(colour)] = colours[seat]
        colours[seat] = colour
        seats.update()
        draw_sectors(console.parts.ring, table.colours)
    return button


def _who_plays(console: Console, table: Table, game: Game) -> Frames[Button]:
    seats = SeatList(console, page(console, say("who plays"), say("change")), table, LEVEL)
    while (button := (yield from seats.press())) not in (A, B):
        index = game.levels.index(table.levels[seats.index]) + sideways(button)
        table.levels[seats.index] = game.levels[index % len(game.levels)]
        seats.update()
    return button


def _who_starts(console: Console, table: Table, game: Game) -> Frames[Button]:
    seats = SeatList(console, page(console, say("who starts"), say("start")), table, NEITHER)
    while (button := (yield from seats.press())) not in (A, B):
        pass
    table.first = seats.index
    return button
