"""All the puzzles on one page, easiest first, with what has been earned on each."""

from __future__ import annotations

from engine.pool.puzzles import GRADES, PUZZLES
from hardware.buttons import DOWN, START, UP, A, B
from ui import MIDDLE, WIDTH, texts
from ui.colours import GOLD, INKS, PINK, SKY
from ui.controls import sideways
from ui.labels import CENTRED, DynamicLabel, write
from ui.pool.progress import SOLVED, STARRED, Progress
from ui.sound import TICK
from ui.sprites import Sheet, box
from ui.texts import say, say_line
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console
    from ui.pool.puzzle import Solver

_COLUMNS = 18  # so that a grade is two rows
_GRADE_PUZZLES = PUZZLES // GRADES
_LEFT = 13
_TOP = 14
_GRADE_HEIGHT = 18
_GRADE_INKS = (SKY, INKS[1], GOLD, INKS[3], PINK)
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
        marks = bytes(map(progress.of, range(1, PUZZLES + 1)))
        stars, solved = marks.count(bytes([STARRED])), marks.count(bytes([SOLVED]))
        heading = say("puzzles heading", stars + solved, PUZZLES, stars)
        stage = page(console, heading, say("map hints"))
        sheet = Sheet("puzzle_marks")
        for grade, ink in enumerate(_GRADE_INKS):
            top = _TOP + grade * _GRADE_HEIGHT
            write(stage, str(grade + 1), 2, top + 3, ink)
            box(stage, _LEFT - 3, top + 1, 2, _GRADE_HEIGHT - 4, ink)
            grid = sheet.grid(stage, _LEFT, top, _COLUMNS, _GRADE_PUZZLES // _COLUMNS)
            for index in range(_GRADE_PUZZLES):
                if mark := marks[grade * _GRADE_PUZZLES + index]:
                    grid[index] = mark
        self._cursor = sheet.sprite(stage, 0, 0, _CURSOR_TILE)
        self._caption = DynamicLabel(stage, MIDDLE, 107, WIDTH - 4, CENTRED)

    def point_at(self, number: int) -> None:
        cursor = self._cursor
        grade, index = divmod(number - 1, _GRADE_PUZZLES)
        row, column = divmod(index, _COLUMNS)
        cursor.x = _LEFT + column * cursor.tile_width
        cursor.y = _TOP + grade * _GRADE_HEIGHT + row * cursor.tile_height
        caption = say("puzzle and grade", number, say_line("grades", grade))
        self._caption.set(caption, _GRADE_INKS[grade])
