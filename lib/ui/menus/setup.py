"""Fills in `shell.table`, one question a page. A goes on and B goes back."""

from __future__ import annotations

from engine import COLOURS, NORMAL, PERSON
from hardware.buttons import A, B
from hardware.ring import PIXELS
from ui import modules, texts
from ui.colours import LIGHTS, PANEL, WHITE, dimmed
from ui.lettering import CENTRED, Text
from ui.menus.seats import COLOUR, LEVEL, SeatList
from ui.menus.widgets import MIDDLE, Menu, page, sideways
from ui.sound import TICK
from ui.sprites import Sheet, palette, player_palette, show_in
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.match import Table
    from ui import Answer, Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    table = shell.table
    assert table
    game = modules.load("ui." + table.game)
    texts.load("setup", f"{table.game}_in_menus")
    if shell.last and shell.last.game == table.game:
        table = shell.table = shell.last
    else:
        table.colours = list(range(game.FEWEST_PLAYERS))
        table.levels = [PERSON] + [NORMAL] * (game.FEWEST_PLAYERS - 1)
    pages = (_how_many, _colours, _who_plays, _who_starts)
    index = 0
    while 0 <= index < len(pages):
        _light(shell, table)
        index += 1 if (yield from pages[index](shell, table, game)) == A else -1
    return "menus.title" if index < 0 else "menus.start"


def _how_many(shell: Shell, table: Table, game: Any) -> Answer:
    stage = page(shell, say("how many players"), say("hints for the count"))
    sheet = Sheet(f"{table.game}_portraits")
    left = MIDDLE - 12 * game.MOST_PLAYERS
    portraits = [sheet.sprite(stage, left + 24 * seat, 30) for seat in range(game.MOST_PLAYERS)]
    palettes = [player_palette(colour) for colour in range(len(COLOURS))]
    palettes.append(palette([PANEL] * len(palettes[0])))  # an empty seat
    menu = Menu(shell, stage, [say(row) for row in game.SETUP_ROWS], 26, 66, 18)
    values = [Text(stage, "", 114, 66 + 18 * row, WHITE, CENTRED) for row in range(2)]
    while True:
        seats = len(table.colours)
        for seat, portrait in enumerate(portraits):
            show_in(portrait, palettes[table.colours[seat] if seat < seats else -1])
        values[0].set(say("value", seats))
        if "dice" in game.SETUP_ROWS:
            values[1].set(say("real dice mode" if table.real_dice else "shaken dice"))
        button = yield from menu.press()
        if button in (A, B):
            return button
        change = sideways(button)
        if change and menu.index:
            table.real_dice = not table.real_dice
        elif change and game.FEWEST_PLAYERS <= seats + change <= game.MOST_PLAYERS:
            free = [colour for colour in range(len(COLOURS)) if colour not in table.colours]
            table.colours = (table.colours + free)[: seats + change]
            table.levels = [PERSON] * (seats + change)  # whoever changes the count has company
            _light(shell, table)
        shell.sound.play(TICK)


def _colours(shell: Shell, table: Table, game: Any) -> Answer:
    seats = SeatList(shell, page(shell, say("colours"), say("change")), table, COLOUR)
    while (button := (yield from seats.press())) not in (A, B):
        colours, seat = table.colours, seats.index
        colour = (colours[seat] + sideways(button)) % len(COLOURS)
        if colour in colours:  # the two seats swap
            colours[colours.index(colour)] = colours[seat]
        colours[seat] = colour
        seats.update()
        _light(shell, table)
    return button


def _who_plays(shell: Shell, table: Table, game: Any) -> Answer:
    seats = SeatList(shell, page(shell, say("who plays each seat"), say("change")), table, LEVEL)
    while (button := (yield from seats.press())) not in (A, B):
        index = game.LEVELS.index(table.levels[seats.index]) + sideways(button)
        table.levels[seats.index] = game.LEVELS[index % len(game.LEVELS)]
        seats.update()
    return button


def _who_starts(shell: Shell, table: Table, game: Any) -> Answer:
    seats = SeatList(shell, page(shell, say("who goes first"), say("start")), table)
    while (button := (yield from seats.press())) not in (A, B):
        pass
    table.first = seats.index
    return button


def _light(shell: Shell, table: Table) -> None:
    for position in range(PIXELS):
        colour = table.colours[position * len(table.colours) // PIXELS]
        shell.parts.ring.set(position, dimmed(LIGHTS[colour], 8))
