"""All that is not water: whose turn it is, the dice, a few words, and what the buttons do."""

from __future__ import annotations

from engine import PERSON
from engine.pool.rules import first_die, second_die
from ui.colours import GREY, INKS, WHITE
from ui.dice import PLAIN, Dice
from ui.sprites import Sheet, player_palette, show_tile
from ui.texts import find, name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.match import Table
    from ui.labels import DynamicLabel

_DICE_PITCH = 19

_portraits = Sheet("pool_portraits")


class Slot:
    """A place for a text of several parts. Its first line takes any that are one too many."""

    def __init__(self, lines: list[DynamicLabel], gap: str = "  ") -> None:
        self.lines = lines
        self._gap = gap

    def show(self, text: str, colour: int = WHITE) -> None:
        parts = text.split("\n")
        surplus = len(parts) - len(self.lines)
        if surplus > 0:
            parts[: surplus + 1] = [self._gap.join(parts[: surplus + 1])]
        for line, part in zip(self.lines, [""] * -surplus + parts):
            line.set(part, colour)


class Panel:
    """Each view says where its parts go."""

    def __init__(
        self,
        stage: Group,
        table: Table,
        *,
        name: DynamicLabel,
        portrait_at: tuple[int, int],
        dice_at: tuple[int, int],
        detail: Slot,
        note: Slot,
        message: DynamicLabel,
        hints: Slot,
        hints_suffix: str = "",  # of the keys of hints that this view words its own way
    ) -> None:
        self._table = table
        self._name = name
        self._portrait = _portraits.sprite(stage, portrait_at[0], portrait_at[1])
        self.dice = Dice(stage, [dice_at, (dice_at[0] + _DICE_PITCH, dice_at[1])])
        self.detail = detail
        self.note = note
        self._message = message
        self.message_px = message.tile_width
        self._hints = hints
        self._hints_suffix = hints_suffix
        self.is_narrated = False

    def show_player(self, seat: int) -> None:
        colour = self._table.colours[seat]
        self._name.set(name_of(colour), INKS[colour])
        show_tile(self._portrait, int(self._table.levels[seat] != PERSON))
        self._portrait.pixel_shader = player_palette(colour)

    def show_dice(self, roll: int, first_look: int = PLAIN, second_look: int = PLAIN) -> None:
        self.dice.show(0, first_die(roll), first_look)
        self.dice.show(1, second_die(roll), second_look)

    def say(self, message: str, colour: int = WHITE) -> None:
        if not self.is_narrated:
            self._message.set(message, colour)

    def show_hints(self, key: str) -> None:
        if not self.is_narrated:
            key += " hints"
            self._hints.show(find(key + self._hints_suffix) or say(key), GREY)

    def narrate(self, lines: list[str], colour: int, hint: str) -> None:
        """From now on a narrator has the message's line and the first of the hints'."""
        self.is_narrated = True
        self._message.set(lines[0], colour)
        self._hints.lines[0].set(" ".join(lines[1:]), colour)
        self._hints.lines[-1].set(hint, GREY)
