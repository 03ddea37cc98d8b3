"""Le Fion de Poule: the trays, placed as on the screen, round the hen and the stones."""

from __future__ import annotations

from . import figures, scenery
from .colours import BARK, GOLD, PINK, PLANK, SAND, WHITE
from .table import NOBODY, ROLLED, SCORING, SHAKING, STONE, WON, ink_of, names_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pen import Pen, Point
    from .table import Table, Words

_TRAYS = {
    3: ((600, 756), (296, 238), (904, 238)),
    4: ((296, 756), (296, 238), (904, 238), (904, 756)),
}
_TRAY = (276, 130)  # half its width and height
_FLIGHT_STEPS = 8
_STONES_A_ROW = 5


def draw_backdrop(pen: Pen) -> None:
    scenery.sky(pen, [(90, 50), (1110, 56)])
    scenery.meadow(
        pen, 330, [(50, 580), (130, 530), (220, 590), (1160, 600), (90, 850), (1100, 830)]
    )
    for y in (412, 448):
        pen.line(BARK, 12, [(0, y), (1200, y)])
    for post in range(20):
        pen.line(PLANK, 22, [(30 + 60 * post, 394), (30 + 60 * post, 466)])
    pen.ellipse(SAND, 690, 566, 400, 52)
    figures.hen(pen.at((480, 486), 9.6))
    figures.nest(pen.at((560, 572), 19))


def draw(pen: Pen, table: Table, words: Words, beat: int) -> None:
    fion = table["dice"][0] if table["dice"] else 0
    tilt = _tilt(beat) if table["phase"] == SHAKING and not fion else 0
    if table["phase"] != WON:
        figures.die(pen.at((664, 500), 6.2, tilt), fion, GOLD)
    for stone in range(table["stones_left"]):
        row, column = divmod(stone, _STONES_A_ROW)
        figures.stone(pen.at((810 + 56 * column + 28 * row, 570 - 40 * row), 2.6))
    places = _TRAYS[len(table["colours"])]
    for seat, place in enumerate(places):
        _draw_tray(pen.at(place), table, words, seat, beat)
    for sender, receiver in _flights(table):
        _draw_flight(pen, places[sender], places[receiver], abs(table["flight"]) / _FLIGHT_STEPS)
    if table["phase"] == WON:
        scenery.confetti(pen, beat)
    ink, call = _call(table, words)
    if call:
        scenery.card(pen.at((600, 52)), 440, 44)
        pen.text(ink, (600, 52), 54, 830, call)


def _flights(table: Table) -> list[tuple[int, int]]:
    onward = 1 if table["flight"] > 0 else -1
    return [(seat, (seat + onward) % len(table["colours"])) for seat in table["senders"]]


def _call(table: Table, words: Words) -> tuple[str, str]:
    phase, turn, winners = table["phase"], table["turn"], table["winners"]
    if phase == WON and len(winners) > 1:
        return GOLD, names_of(table, words, winners) + " " + words["share"]
    if phase == WON:
        return ink_of(table, winners[0]), words["wins"].format(names_of(table, words, winners))
    if phase == STONE and not table["eggs"][winners[0]]:  # a roll-off empties no tray
        return GOLD, words["winning cry"]
    if phase == SCORING:
        return PINK, words["score"]
    if turn == NOBODY or (table["dice"] and phase == ROLLED) or table["hands"][turn]:
        return WHITE, ""
    call = words["your throw" if table["dice"] else "roll the fion"]
    if table["eggs"][turn] == 1:  # a last egg or a roll-off: the tabletop does not say which
        call = "{}"
    return ink_of(table, turn), call.format(names_of(table, words, [turn]))


def _draw_tray(tray: Pen, table: Table, words: Words, seat: int, beat: int) -> None:
    ink, phase = ink_of(table, seat), table["phase"]
    is_cheering = phase >= STONE and seat in table["winners"]
    if is_cheering or (seat == table["turn"] and phase != SCORING):
        tray.box(WHITE, _TRAY[0] + 10, _TRAY[1] + 10, 40)
    scenery.card(tray, _TRAY[0], _TRAY[1], ink, 9)
    chick = tray.at((-206, -86 - (beat % 2 * 12 if is_cheering else 0)), 5.2)
    figures.chick(chick, table["colours"][seat], is_cheering)
    if is_cheering and phase == WON:
        figures.crown(chick.at((0, -11), 0.55))
    tray.text(ink, (-50, -76), 54, 180, names_of(table, words, [seat]))
    stones = table["stones"][seat]
    if phase in (SCORING, WON):
        for place in _places(tray, stones):
            figures.stone(place)
        return
    for stone in range(stones):
        figures.stone(tray.at((228 - min(46, 160 / stones) * stone, -78), 2))
    _draw_eggs(tray, table, seat, beat)


def _draw_eggs(tray: Pen, table: Table, seat: int, beat: int) -> None:
    """Once thrown they are dice. Those that show the fion's face have its colour."""
    hand = table["hands"][seat]
    is_shaken = table["phase"] == SHAKING and table["dice"] and table["turn"] in (NOBODY, seat)
    # The tabletop counts an egg in its new tray from when it takes off.
    in_the_air = [receiver for _, receiver in _flights(table)].count(seat)
    for index, place in enumerate(_places(tray, len(hand) or table["eggs"][seat] - in_the_air)):
        if hand:
            figures.die(place, hand[index], GOLD if hand[index] in table["dice"] else WHITE)
        else:
            figures.egg(place.at((0, 0), 1.1, _tilt(beat + index) if is_shaken else 0))


def _places(tray: Pen, count: int) -> list[Pen]:
    """As large as that many can be."""
    columns, pitch = (5, 100) if count <= 5 else (7, 72) if count <= 14 else (10, 51)
    rows, across = (count + columns - 1) // columns, min(count, columns)
    return [
        tray.at(
            (
                pitch * (index % columns - (across - 1) / 2),
                42 + pitch * (index // columns - (rows - 1) / 2),
            ),
            pitch / 23,
        )
        for index in range(count)
    ]


def _draw_flight(pen: Pen, start: Point, end: Point, share: float) -> None:
    x, y = [a + (b - a) * share for a, b in zip(start, end)]
    flying = pen.at((x, y + 42 - 320 * share * (1 - share)), 5.4, 360 * share)
    flying.ellipse(GOLD, 0, 0, 12.5)
    figures.egg(flying)


def _tilt(beat: int) -> float:
    return 14 - 28 * (beat % 2)
