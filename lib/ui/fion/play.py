"""One round of Le Fion de Poule, or one throw of a roll-off."""

from __future__ import annotations

from engine import OWN_THROWS, PERSON
from engine.fion.rules import CATCH_UP, FION, ROLL_OFF, THROW
from hardware.buttons import A
from ui import throwing
from ui.colours import GOLD, INKS
from ui.fion import cry
from ui.fion.farmyard import Farmyard, catch_up_throw
from ui.fion.score import wait_to_go_on
from ui.fion.trays import Trays
from ui.sound import CHIME
from ui.tabletop import ROLLED, STONE, WAITING
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.fion.match import GameMatch
    from ui import Steps
    from ui.console import Console

_BARN = 0x2C1810

# In frames.
_BEFORE_THE_COMPUTER_THROWS = 30
_OPENING_CRY = 36
_SEEN_EVEN_IF_SKIPPED = 3
_READING_A_HAND = 20
_READING_A_THROW = 27
_READING_A_ROLL_OFF = 60
_AFTER_A_STONE = 24


class Round:
    def __init__(
        self, console: Console, match: GameMatch, commit: Callable[[list[str]], None]
    ) -> None:
        self._console = console
        self._match = match
        self._game = match.game
        self._commit = commit
        stage = console.screen.stage(_BARN)
        self._farmyard = Farmyard(console, stage, match.game)
        self._trays = Trays(console, stage, match)

    def scene(self) -> Steps:
        game = self._game
        if game.phase == ROLL_OFF:
            yield from self._throw()
        elif game.phase == FION:
            yield from self._roll_the_fion()
        while game.phase in (THROW, CATCH_UP):
            yield from self._throw()
        # The last throw stays until it has been read. A tie is told even to those in a hurry.
        is_tied = game.phase == ROLL_OFF
        if is_tied or not self._console.pacing.is_fast_forwarding:
            self._farmyard.announce(say("tie" if is_tied else "round over"), GOLD)
            self._farmyard.show_hints("round over hints")
            yield from wait_to_go_on(self._console)

    def _roll_the_fion(self) -> Steps:
        roller = self._game.roller
        self._call_on(roller, "roll the fion")
        self._trays.tell_table(WAITING, roller)
        yield from self._shake([roller], self._farmyard.fion.tumble, self._farmyard.fion.stir)
        self._commit(self._match.play([self._settle(seat) for seat in range(self._game.seats)]))
        self._farmyard.show_fion()
        self._console.tabletop.dice = (self._game.fion,)
        self._trays.tell_table(ROLLED, roller)
        self._farmyard.announce(say("opening cry"), GOLD)
        yield from self._console.pacing.delay(_OPENING_CRY)

    def _throw(self) -> Steps:
        game, pacing = self._game, self._console.pacing
        self._farmyard.call_out()
        self._trays.show_chances()
        self._trays.tell_table(WAITING)
        if self._match.table.has(OWN_THROWS):
            yield from self._throw_one_by_one()
        else:
            yield from self._throw_together()
        hands, phase, stones = self._match.hands, game.phase, list(game.stones)
        self._farmyard.call_out()
        self._trays.show_throw(hands)
        self._trays.tell_table(WAITING)
        self._commit(self._match.play(hands))
        yield from pacing.unskippable_delay(_SEEN_EVEN_IF_SKIPPED)
        yield from pacing.delay(_READING_A_ROLL_OFF if phase == ROLL_OFF else _READING_A_THROW)
        yield from self._trays.move_eggs()
        if phase == THROW and game.phase != THROW:
            colours = [self._match.table.colours[seat] for seat in self._trays.empty_seats()]
            self._cheer(self._trays.empty_seats())
            yield from self._console.navigator.run_modal(cry.scene, self._console, colours)
        for seat in range(game.seats):
            if game.stones[seat] > stones[seat]:
                yield from self._give_stone(seat)
        self._trays.tell_table(WAITING)

    def _throw_together(self) -> Steps:
        seats = range(self._game.seats)
        throwers = [seat for seat in seats if self._game.dice_due(seat)]
        yield from self._shake_eggs(throwers)
        self._match.hands = [self._settle(seat) for seat in seats]

    def _throw_one_by_one(self) -> Steps:
        """The console goes round. Whoever threw before a switch-off keeps their dice."""
        hands = self._match.hands
        for seat, hand in enumerate(hands):
            self._trays.show_hand(seat, hand)
        while len(hands) < self._game.seats:
            seat = len(hands)
            if self._game.dice_due(seat):
                self._call_to_throw(seat)
                yield from self._shake_eggs([seat])
            hands.append(self._settle(seat))
            self._trays.show_hand(seat, hands[seat])
            if hands[seat] and len(hands) < self._game.seats:
                self._commit([])
                yield from self._console.pacing.delay(_READING_A_HAND)

    def _shake_eggs(self, seats: list[int]) -> Steps:
        trays = self._trays
        return self._shake(
            seats, lambda count: trays.tumble(seats, count), lambda px: trays.stir(seats, px)
        )

    def _shake(
        self, throwers: list[int], tumble: Callable[[int], None], stir: Callable[[int], None]
    ) -> Steps:
        """Wait for a person to shake, unless only the computer has dice to throw."""
        console, farmyard = self._console, self._farmyard
        levels = [self._match.table.levels[seat] for seat in throwers]
        console.pacing.stop_skipping()
        if PERSON in levels and not console.pacing.is_fast_forwarding:
            while True:
                farmyard.show_hints(throwing.listen(console) + " hints")
                if (yield from throwing.wait_for_throw(console, tumble, stir)) == A:
                    break
            farmyard.show_hints("watch hints")
        else:
            farmyard.show_hints("watch hints")
            yield from console.pacing.delay(_BEFORE_THE_COMPUTER_THROWS)
            yield from throwing.throw_unaided(console, tumble)

    def _settle(self, seat: int) -> list[int]:
        level = self._match.table.levels[seat]
        return [throwing.settle(self._console, level) for _ in range(self._game.dice_due(seat))]

    def _give_stone(self, seat: int) -> Steps:
        self._call_on(seat, "takes a stone")
        self._cheer([seat])
        self._console.sound.play(CHIME)
        yield from self._farmyard.give_stone(self._trays.stone_place(seat))
        self._trays.show_stones(seat)
        self._console.tabletop.stones[seat] += 1
        self._console.tabletop.stones_left -= 1
        self._cheer([seat])
        yield from self._console.pacing.delay(_AFTER_A_STONE)

    def _cheer(self, seats: list[int]) -> None:
        self._console.tabletop.winners = seats
        self._trays.tell_table(STONE)

    def _call_to_throw(self, seat: int) -> None:
        game = self._game
        self._trays.tell_table(WAITING, seat)
        if game.phase == THROW:
            self._call_on(seat, "your throw" if game.eggs[seat] > 1 else "your last egg")
        elif game.phase == CATCH_UP:
            self._call_on(seat, "your catch-up", catch_up_throw(game))
        else:
            self._call_on(seat, "your roll-off")

    def _call_on(self, seat: int, key: str, *values: int) -> None:
        colour = self._match.table.colours[seat]
        self._farmyard.announce(say(key, name_of(colour), *values), INKS[colour])
