"""Beside the pool: whose turn it is, the dice, the news, and how the players stand."""

from __future__ import annotations

from . import figures, scenery
from .colours import GOLD, PANEL, WHITE
from .table import CHOOSING, NOBODY, SHAKING, WON, ink_of, names_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen
    from .table import Table, Words

FROGS = 5

_MIDDLE = 1048
_HALF_WIDTH = 142
_TEXT_WIDTH = 256
_ROW = 50
_MOST_NAMES = 2


def draw(pen: Pen, table: Table, words: Words, threats: list[int], beat: int) -> None:
    panel = pen.at((_MIDDLE, 0))
    if table["phase"] == WON:
        _draw_winner(panel, table, words, beat)
    elif table["turn"] != NOBODY:
        _draw_turn(panel, table, words, beat)
        _draw_news(panel, table, words, threats)
        _draw_standings(panel, table, threats)


def _draw_winner(panel: Pen, table: Table, words: Words, beat: int) -> None:
    seat = table["winners"][0]
    ink = ink_of(table, seat)
    scenery.card(panel.at((0, 450)), _HALF_WIDTH, 240, GOLD)
    winner = panel.at((0, 400 - beat % 2 * 14), 10.5)
    figures.frog(winner, table["colours"][seat], True)
    figures.crown(winner.at((0, -12.4), 0.4))
    cry = words["wins"].format(names_of(table, words, [seat]))
    _write_two_lines(panel, ink, 590, 62, cry)


def _draw_turn(panel: Pen, table: Table, words: Words, beat: int) -> None:
    seat, is_shaking = table["turn"], table["phase"] == SHAKING
    ink = ink_of(table, seat)
    scenery.card(panel.at((0, 212)), _HALF_WIDTH, 200, ink)
    figures.frog(panel.at((0, 116), 7.8), table["colours"][seat], is_shaking)
    panel.text(ink, (0, 234), 60, _TEXT_WIDTH, names_of(table, words, [seat]))
    dice = table["dice"] if table["dice"] and not is_shaking else (0, 0)
    for index, face in enumerate(dice):
        tilt = 14 - 28 * ((beat + index) % 2) if is_shaking else 0
        figures.die(panel.at((124 * index - 62, 334), 4.4 if is_shaking else 5.3, tilt), face)


def _draw_news(panel: Pen, table: Table, words: Words, threats: list[int]) -> None:
    jump, jumps = table["jump"], table["jumps"]
    pushed = sorted({made[0] for made in jumps if made[0] != jumps[0][0]})
    if table["phase"] == CHOOSING and jump[2] == jump[3]:
        key, seats = "pass", []
    elif pushed and jumps[0][0] == table["turn"]:
        key, seats = "pushes", pushed
    elif threats:
        seats = [seat for seat in threats if seat != table["turn"]] or threats
        key = "threat" if len(seats) == 1 else "threat (many)"
    else:
        return
    is_few = len(seats) <= _MOST_NAMES
    names = names_of(table, words, seats) if is_few else words["rivals"].format(len(seats))
    scenery.card(panel.at((0, 484)), _HALF_WIDTH, 60)
    ink = ink_of(table, seats[0]) if len(seats) == 1 else WHITE
    _write_two_lines(panel, ink, 484, 38, words[key].format(names))


def _draw_standings(panel: Pen, table: Table, threats: list[int]) -> None:
    """A row for each player, with a dot for each frog on their best ray."""
    half_height = 14 + len(table["rays"]) * _ROW / 2
    top = 888 - 2 * half_height
    scenery.card(panel.at((0, top + half_height)), _HALF_WIDTH, half_height)
    for seat, (_, frogs, _) in enumerate(table["rays"]):
        row, colour = panel.at((0, top + 14 + (seat + 0.5) * _ROW)), table["colours"][seat]
        figures.badge(row.at((-102, 0), 1.8), colour)
        for frog in range(FROGS):
            row.ellipse(ink_of(table, seat) if frog < frogs else PANEL, 37 * frog - 56, 0, 14)
        if seat in threats:
            figures.warning(row.at((96, 0), 1.9), colour)


def _write_two_lines(panel: Pen, ink: str, y: float, size: float, text: str) -> None:
    """Broken at the space nearest its middle, but never before a mark."""
    spaces = [at for at in range(len(text) - 2) if text[at] == " "]
    if not spaces:
        panel.text(ink, (0, y), size, _TEXT_WIDTH, text)
        return
    at = min(spaces, key=lambda at: abs(2 * at - len(text)))
    panel.text(ink, (0, y - 0.58 * size), size, _TEXT_WIDTH, text[:at])
    panel.text(ink, (0, y + 0.58 * size), size, _TEXT_WIDTH, text[at + 1 :])
