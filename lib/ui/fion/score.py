"""The stones taken so far, between rounds and at the end."""

from __future__ import annotations

from engine import PERSON
from hardware.buttons import A
from hardware.ring import PIXELS
from ui import texts
from ui.colours import INKS, LIGHTS, PINK
from ui.lettering import Text
from ui.menus.widgets import page, paragraph
from ui.sprites import Sheet, player_palette
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fion.match import GameMatch
    from ui import Scene
    from ui.shell import Shell

_PITCH = 19


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    game, table = match.game, match.table
    over = bool(match.winners())
    texts.load("fion_scores")
    heading = say("final heading" if over else "heading")
    stage = page(shell, heading, say("ok" if over else "hints"), playing=True)
    portraits, stone = Sheet("fion_portraits"), Sheet("score_stones")
    position = 0
    for seat, colour in enumerate(table.colours):
        y = 53 + _PITCH * seat - _PITCH * game.seats // 2
        portraits.sprite(stage, 3, y, int(table.levels[seat] != PERSON), player_palette(colour))
        Text(stage, name_of(colour), 28, y + 4, INKS[colour])
        for index in range(game.stones[seat]):
            stone.sprite(stage, 73 + 9 * index, y + 3, int(index >= match.shown[seat]))
            shell.parts.ring.set(position * PIXELS // 9, LIGHTS[colour])
            position += 1
    if not over:
        colour = table.colours[game.roller]
        paragraph(stage, say("stones left", game.stones_left()), 93, PINK)
        paragraph(stage, say("next roller", name_of(colour)), 104, INKS[colour])
    while (yield from shell.press()) != A:
        pass
    match.shown = list(game.stones)
    return "menus.victory" if over else "fion.play"
