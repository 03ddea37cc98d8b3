"""A game of Pool Party, turn after turn."""

from __future__ import annotations

from engine import PERSON
from engine.pool.computer import choose
from hardware.buttons import NONE, SELECT, A, B
from ui import dice, modules, texts
from ui.colours import GOLD
from ui.pool.choosing import BACK, Chooser
from ui.pool.hopping import celebrate
from ui.pool.lights import Lights
from ui.pool.panel import Panel
from ui.pool.water import Water
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Answer, Scene
    from ui.shell import Shell


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    if match.winners():
        return "menus.victory"
    roll = modules.load("ui.pool.real_dice").enter_dice if match.table.real_dice else _roll
    texts.load("pool")
    stage = shell.stage(playing=True)
    water = Water(stage, match.table, match.pool)
    panel = Panel(shell, stage, match.table, water.palettes)
    lights = Lights(shell.parts.ring, match.table, water.pool)
    chooser = Chooser(shell, match, water, panel, lights)
    back = False  # to the real dice, to correct them
    while not match.winners():
        seat = water.pool.turn = match.pool.turn
        level = match.table.levels[seat]
        panel.show_player(seat)
        lights.show_rays(seat)
        if back or not match.roll:
            if (yield from roll(shell, match, panel)) == SELECT:
                return "pool.odds"
            shell.keep()
            panel.show_dice(match.roll)
            yield from shell.breathe()
        panel.show_dice(match.roll)
        if level == PERSON:
            back = (yield from chooser.play()) == BACK
        else:
            back = (yield from _computer_moves(shell, match, chooser, panel)) == BACK
    yield from celebrate(shell, water, panel, lights, match.winners()[0])
    return "menus.victory"


def _roll(shell: Shell, match: GameMatch, panel: Panel) -> Answer:
    level = match.table.levels[match.pool.turn]
    panel.show_dice(0)
    if level == PERSON:
        button = NONE
        while button == NONE:
            panel.note(say(dice.listen(shell)), GOLD)
            yield from panel.show_hints("roll")
            button = yield from dice.wait_for_throw(shell, panel.dice.tumble)
        if button == SELECT:
            return SELECT
        panel.note("")
    else:
        shell.skipping = False
        yield from panel.show_hints("watch")
        yield from shell.delay(8)
        yield from dice.throw_unaided(shell, panel.dice.tumble)
    if match.given_back:
        match.take_roll(match.given_back[0])
    else:
        match.take_roll(dice.settle(shell, level) << 4 | dice.settle(shell, level))
    return A


def _computer_moves(shell: Shell, match: GameMatch, chooser: Chooser, panel: Panel) -> Answer:
    yield from panel.show_hints("watch")
    yield from shell.delay(45 if match.table.real_dice else 12)
    if match.table.real_dice and shell.pressed == B:
        return BACK
    pool, roll = match.pool, match.roll
    shell.sound.stop()  # a note would drag on while it thinks
    move = choose(pool, roll >> 4, roll & 15, match.table.levels[pool.turn])
    yield from chooser.demonstrate(move)
    return move
