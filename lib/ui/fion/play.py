"""One round of Le Fion de Poule, or one throw of a roll-off."""

from __future__ import annotations

from engine import PERSON
from engine.fion.rules import CATCH_UP, FION, OVER, ROLL_OFF, THROW
from hardware.buttons import A
from ui import dice, texts
from ui.colours import GOLD, INKS, PINK
from ui.fion.farmyard import Farmyard
from ui.fion.trays import Trays
from ui.sound import CHIME, FANFARE
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.fion.match import GameMatch
    from ui import Scene, Steps
    from ui.shell import Shell

_BARN = 0x2C1810


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    game = match.game
    if game.phase == OVER or (game.phase == FION and game.stones != match.shown):
        return "fion.score"
    texts.load("fion")
    stage = shell.stage(_BARN, playing=True)
    shell.may_run_on = True
    farmyard = Farmyard(shell, stage, game)
    trays = Trays(shell, stage, match)
    if game.phase == ROLL_OFF:
        yield from farmyard.announce(say("roll-off", game.stones_left()), PINK)
        yield from _throw(shell, match, farmyard, trays)
        return "fion.play"
    if game.phase == FION:
        yield from _roll(shell, match, farmyard)
    while game.phase in (THROW, CATCH_UP):
        yield from farmyard.call_out()
        yield from trays.show_chances()
        yield from _throw(shell, match, farmyard, trays)
    return "fion.play" if game.phase == ROLL_OFF else "fion.score"


def _roll(shell: Shell, match: GameMatch, farmyard: Farmyard) -> Steps:
    colour = match.table.colours[match.game.roller]
    yield from farmyard.announce(say("roll the fion", name_of(colour)), INKS[colour])
    yield from _shake(shell, match, farmyard, farmyard.fion.tumble)
    match.play(_settle(shell, match))
    shell.keep()
    farmyard.show_fion()
    yield from shell.breathe()
    yield from farmyard.announce(say("opening cry"), GOLD)
    yield from shell.delay(36)


def _throw(shell: Shell, match: GameMatch, farmyard: Farmyard, trays: Trays) -> Steps:
    game = match.game
    yield from _shake(shell, match, farmyard, trays.tumble)
    hands = _settle(shell, match)
    phase, stones = game.phase, list(game.stones)
    fates = [[game.fate(die) for die in hand] for hand in hands if phase != ROLL_OFF]
    match.play(hands)
    shell.keep()
    yield from trays.show_throw(hands, fates)
    for _ in range(3):  # even a skipped throw is seen
        yield
        shell.skipping = shell.skipping or shell.pressed == A
    yield from shell.delay(27 if fates else 60)
    yield from trays.move(fates)
    winners = [seat for seat in range(game.seats) if game.stones[seat] > stones[seat]]
    if phase == THROW and game.phase != THROW:
        shell.skipping = False
        shell.sound.play(FANFARE)
        yield from farmyard.announce(say("winning cry"), PINK)
        yield from farmyard.flap()
    for seat in winners:
        colour = match.table.colours[seat]
        yield from farmyard.announce(say("takes a stone", name_of(colour)), INKS[colour])
        if phase != THROW:
            shell.sound.play(CHIME)
        yield from farmyard.give_stone(*trays.place(seat))
        trays.show_stones(seat)
        yield from shell.delay(24)
    if game.phase not in (THROW, CATCH_UP):
        yield from shell.delay(15)


def _shake(
    shell: Shell, match: GameMatch, farmyard: Farmyard, tumble: Callable[[int], None]
) -> Steps:
    """Wait for people to shake, unless only the computer has dice to throw."""
    levels = match.table.levels
    players = [levels[seat] for seat in range(len(levels)) if match.game.dice_due(seat)]
    shell.skipping = False
    if PERSON in players and not shell.running_on:
        while True:
            yield from farmyard.show_hints(dice.listen(shell) + " hints")
            if (yield from dice.wait_for_throw(shell, tumble)) == A:
                break
        yield from farmyard.show_hints("watch hints")
    else:
        yield from farmyard.show_hints("watch hints")
        yield from shell.delay(30)
        yield from dice.throw_unaided(shell, tumble)


def _settle(shell: Shell, match: GameMatch) -> list[list[int]]:
    return [
        [dice.settle(shell, level) for _ in range(match.game.dice_due(seat))]
        for seat, level in enumerate(match.table.levels)
    ]
