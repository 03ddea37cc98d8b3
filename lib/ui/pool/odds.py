"""Who is ahead: each player's chance as a frog in a race, and what to look out for."""

from __future__ import annotations

from engine.pool.chances import CERTAIN, chances
from engine.pool.coach import rolls_in_36
from engine.pool.rules import FROGS
from engine.pool.solitaire import TURN, turns_to_win
from engine.pool.winning_rolls import winning_rolls
from hardware.buttons import SELECT, START, A, B
from ui import WIDTH, texts
from ui.colours import GOLD, GREY, INKS, PANEL, WHITE
from ui.labels import FLUSH_RIGHT, LINE_PITCH, centre, write
from ui.paragraphs import paragraph
from ui.sprites import Sheet, box
from ui.texts import name_of, say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.pool.match import GameMatch
    from engine.pool.rules import Pool
    from ui import Steps
    from ui.console import Console

_TOP = 14
_RACE_HEIGHT = 78
_TRACK_X = 47
_TRACK_PX = 76
_ADVICE_Y = 94
_CLOSE_RACE = CERTAIN // 20


def scene(console: Console, match: GameMatch) -> Steps:
    texts.load("pool_odds")
    stage = page(console, say("before the roll" if match.roll else "who leads"), say("ok"))
    by_seat = chances(match.pool)
    _draw_race(stage, match.table.colours, by_seat)
    _advise(stage, match.table.colours, match.pool, by_seat)
    yield from console.controls.press_of(A, B, SELECT, START)


def _draw_race(stage: Group, colours: list[int], by_seat: list[int]) -> None:
    frogs = Sheet("racing_frogs")
    percents = _percents(by_seat)
    pitch = min(_RACE_HEIGHT // len(colours), 22)
    top = _TOP + (_RACE_HEIGHT - pitch * len(colours)) // 2
    box(stage, _TRACK_X + _TRACK_PX + frogs.width, top, 1, pitch * len(colours), GOLD)  # the finish
    for seat, colour in enumerate(colours):
        y = top + seat * pitch + (pitch - 10) // 2
        ink, run_px = INKS[colour], by_seat[seat] * _TRACK_PX // CERTAIN
        write(stage, name_of(colour), 2, y, ink)
        box(stage, _TRACK_X, y + 3, _TRACK_PX + frogs.width, 5, PANEL)
        box(stage, _TRACK_X, y + 3, run_px + 1, 5, ink)
        frogs.sprite(stage, _TRACK_X + run_px, y - 4, colour)
        write(stage, say("percent", percents[seat]), WIDTH - 1, y, WHITE, FLUSH_RIGHT)


def _percents(by_seat: list[int]) -> list[int]:
    """They add up to 100: those nearest to the next whole number are rounded up."""
    percents = [100 * chance // CERTAIN for chance in by_seat]
    nearest_first = sorted(range(len(by_seat)), key=lambda seat: -(100 * by_seat[seat] % CERTAIN))
    for seat in nearest_first[: 100 - sum(percents)]:
        percents[seat] += 1
    return percents


def _advise(stage: Group, colours: list[int], pool: Pool, by_seat: list[int]) -> None:
    """The likeliest win in one roll; or else how far there is to go."""
    threat = max(range(pool.seats), key=lambda seat: rolls_in_36(pool, seat))
    if rolls_in_36(pool, threat):
        rolls = [_faces(small, large) for small, large in winning_rolls(pool, threat)]
        ink = INKS[colours[threat]]
        centre(stage, say("would win with", name_of(colours[threat])), _ADVICE_Y, ink)
        centre(stage, " ".join(rolls), _ADVICE_Y + LINE_PITCH)
        return
    ranked = sorted(by_seat)
    leader = by_seat.index(ranked[-1])
    turns = (turns_to_win(pool, leader) + TURN // 2) // TURN
    if pool.swimmers(pool.turn) < FROGS:
        advice = say("while diving")
    elif ranked[-1] - ranked[-2] < _CLOSE_RACE:
        advice = say("close race")
    else:
        advice = say("leads", name_of(colours[leader]), turns)
    paragraph(stage, advice, _ADVICE_Y, GREY)


def _faces(small: int, large: int) -> str:
    return say_line("faces", small - 1) + say_line("faces", large - 1)
