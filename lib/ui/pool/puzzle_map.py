"""All the puzzles on one page, easiest first, with what has been earned on each."""

from __future__ import annotations

from engine.pool.puzzles import GRADES, PUZZLES
from hardware.buttons import DOWN, START, UP, A, B
from ui import MIDDLE, WIDTH, texts
from ui.colours import GOLD
from ui.controls import sideways
from ui.labels import CENTRED, DynamicLabel
from ui.pool.progress import SOLVED, STARRED, Progress
from ui.sound import TICK
from ui.sprites import Sheet
from ui.texts import say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.puzzle import Solver

_COLUMNS = 18  # so that a grade is two rows
_LEFT = 8
_TOP = 15
_CURSOR_TILE = 4


def scene(console: Console) -> Steps:
    texts.load("pool_puzzles")
    progress = Progress(console.saved_state)
    number = progress.next_unsolved(0)
    while solver := (yield from _choose(console, progress, number)):
        if not (yield from solver.solve_on()):
            return
        number = solver.number


def _choose(console: Console, progress: Progress, number: int) -> Frames[Solver | None]:
    puzzles = _Map(console, progress)
    puzzles.point_at(number)
    yield from console.pacing.show_at_once()
    from ui.pool.puzzle import Solver  # while the map is being read

    while (button := (yield from console.controls.press())) not in (A, B, START):
        console.sound.play(TICK)
        change = sideways(button) + _COLUMNS * ((button == DOWN) - (button == UP))
        number = (number + change - 1) % PUZZLES + 1
        puzzles.point_at(number)
    return Solver(console, progress, number) if button == A else None


class _Map:
    def __init__(self, console: Console, progress: Progress) -> None:
        console.clear_table()
        marks = [progress.of(index + 1) for index in range(PUZZLES)]
        stars = marks.count(STARRED)
        heading = say("puzzles heading", stars + marks.count(SOLVED), PUZZLES, stars)
        stage = page(console, heading, say("map hints"))
        sheet = Sheet("puzzle_marks")
        grid = sheet.grid(stage, _LEFT, _TOP, _COLUMNS, PUZZLES // _COLUMNS)
        for index, mark in enumerate(marks):
            if mark:
                grid[index] = mark
        self._cursor = sheet.sprite(stage, 0, 0, _CURSOR_TILE)
        self._caption = DynamicLabel(stage, MIDDLE, 107, WIDTH - 4, CENTRED)

    def point_at(self, number: int) -> None:
        cursor = self._cursor
        row, column = divmod(number - 1, _COLUMNS)
        cursor.x, cursor.y = _LEFT + column * cursor.tile_width, _TOP + row * cursor.tile_height
        grade = say_line("grades", (number - 1) * GRADES // PUZZLES)
        self._caption.set(say("puzzle and grade", number, grade), GOLD)
