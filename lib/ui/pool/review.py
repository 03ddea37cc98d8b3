"""After the game, a page for each person: their chances through it, their luck and their skill."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, TileGrid

from engine import PERSON
from engine.pool import history_reader
from hardware.buttons import LEFT, RIGHT, START, A, B
from ui import WIDTH, texts
from ui.colours import GOLD, GREY, INKS, NIGHT, PANEL, WHITE
from ui.labels import CENTRED, FLUSH_RIGHT, centre, write
from ui.paragraphs import paragraph
from ui.sprites import box, palette
from ui.texts import name_of, say, say_count, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.pool.match import GameMatch
    from ui import Steps
    from ui.console import Console

_GRAPH_X = 23
_GRAPH_Y = 25
_GRAPH_WIDTH = 128
_GRAPH_HEIGHT = 44
_MARKS_Y = _GRAPH_Y + _GRAPH_HEIGHT + 1
_NUMBER_PITCH = 8
_VERDICT_Y = 82


def scene(console: Console, match: GameMatch) -> Steps:
    texts.load("pool_review")
    people = [seat for seat, level in enumerate(match.table.levels) if level == PERSON]
    index = 0
    while 0 <= index < len(people):
        seat = people[index]
        _show_page(console, match, seat)
        yield from console.pacing.show_at_once()
        from ui.pool import mistakes  # while the page is being read

        button = yield from console.controls.press_of(A, B, LEFT, RIGHT, START)
        if button == START:
            return
        if button == A and history_reader.mistakes(match, seat):
            if not (yield from mistakes.scene(console, match, seat)):
                return
            if console.controls.went_back():
                continue
        index += 1 if button in (A, RIGHT) else -1


def _show_page(console: Console, match: GameMatch, seat: int) -> None:
    colour = match.table.colours[seat]
    points = [mistake.point for mistake in history_reader.mistakes(match, seat)]
    hints = say("review hints" if points else "page hints")
    stage = page(console, say("review of", name_of(colour)), hints)
    centre(stage, say("graph"), 14, GREY)
    _draw_graph(stage, history_reader.graph(match)[seat], INKS[colour], points)
    luck, skill = history_reader.verdict(match, seat)
    paragraph(stage, say_line("luck", luck) + " " + say_line("skill", skill), _VERDICT_Y)
    centre(stage, say_count("mistakes", len(points)) if points else say("no mistake"), 105, GOLD)


def _draw_graph(stage: Group, percents: bytes, ink: int, points: list[int]) -> None:
    """The area under a seat's chance. Its costliest moves are numbered below, the worst first."""
    box(stage, _GRAPH_X, _GRAPH_Y, _GRAPH_WIDTH, _GRAPH_HEIGHT, PANEL)
    area = Bitmap(_GRAPH_WIDTH, _GRAPH_HEIGHT, 2)
    last = len(percents) - 1
    for x in range(_GRAPH_WIDTH):
        point, part = divmod(x * last, _GRAPH_WIDTH - 1)
        change = percents[min(point + 1, last)] - percents[point]
        percent = percents[point] + change * part // (_GRAPH_WIDTH - 1)
        top = (_GRAPH_HEIGHT - 1) * (100 - percent) // 100
        bitmaptools.fill_region(area, x, top, x + 1, _GRAPH_HEIGHT, 1)
    stage.append(TileGrid(area, pixel_shader=palette([0, ink]), x=_GRAPH_X, y=_GRAPH_Y))
    box(stage, _GRAPH_X, _GRAPH_Y + _GRAPH_HEIGHT // 2, _GRAPH_WIDTH, 1, NIGHT)
    write(stage, say("half"), _GRAPH_X - 1, _GRAPH_Y + _GRAPH_HEIGHT // 2 - 4, GREY, FLUSH_RIGHT)
    marks = [
        (_GRAPH_X + min(point, last) * (_GRAPH_WIDTH - 1) // max(last, 1), number)
        for number, point in enumerate(points, 1)
    ]
    _draw_marks(stage, sorted(marks))


def _draw_marks(stage: Group, marks: list[tuple[int, int]]) -> None:
    """From left to right. A number moves aside rather than touch another or the edge."""
    free_x = 0
    for index, (x, number) in enumerate(marks):
        box(stage, x, _GRAPH_Y, 1, _GRAPH_HEIGHT + 1, WHITE)
        number_x = min(max(x + 1, free_x), WIDTH - _NUMBER_PITCH * (len(marks) - index))
        write(stage, str(number), number_x, _MARKS_Y, GOLD, CENTRED)
        free_x = number_x + _NUMBER_PITCH
