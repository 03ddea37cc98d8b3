"""After the game, a page for each person: what their choices, the dice and pushes did."""

from __future__ import annotations

from engine import PERSON
from engine.pool.rules import CELLS, ahead
from ui import WIDTH, texts
from ui.colours import GOLD, GREY, INKS, WHITE
from ui.lettering import FLUSH_RIGHT, Text
from ui.menus.widgets import browse, page, paragraph
from ui.pool.figures import roll_text, turns_text
from ui.sprites import Sheet, art_file, box
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.pool.match import GameMatch
    from ui import Scene
    from ui.shell import Shell

_TOP = 67
_SHRINK = 3


def scene(shell: Shell) -> Scene:
    match: GameMatch = shell.match  # type: ignore[assignment]
    texts.load("pool_coach")
    people = [seat for seat, level in enumerate(match.table.levels) if level == PERSON]
    yield from browse(
        shell, len(people), lambda index, hints: _show_page(shell, match, people[index], hints)
    )
    return "menus.victory"


def _show_page(shell: Shell, match: GameMatch, seat: int, hints: str) -> None:
    colour = match.table.colours[seat]
    stage = page(shell, say("review", name_of(colour)), hints)
    totals = match.review.totals(seat)
    keys = ("choices", "the dice gave" if totals[1] >= 0 else "the dice took", "pushes")
    Text(stage, "\n".join([say(key) for key in keys]), 4, 16)
    for row, total in enumerate(totals):
        Text(stage, say("turns", turns_text(total)), WIDTH - 4, 16 + 11 * row, GOLD, FLUSH_RIGHT)
    costliest = match.review.costliest(seat)
    if costliest is None:
        paragraph(stage, say("no costly move"), 72, GOLD)
        return
    cost, die_a, die_b, move, better, cells = costliest
    paragraph(stage, say("costliest", roll_text(die_a, die_b), turns_text(cost)), 53)
    _sketch(stage, 2, say("move played"), move, cells, INKS[colour])
    _sketch(stage, 82, say("better"), better, cells, INKS[colour])


def _sketch(stage: Group, left: int, heading: str, move: int, cells: bytes, ink: int) -> None:
    """A small pool with the player's frogs after a move, and dots where they started."""
    with art_file("pool_places") as file:
        places = file.read()
    Sheet("pool_sketch").sprite(stage, left, _TOP)

    def dot(frog: int, cell: int, size: int, colour: int) -> None:
        if cell:
            index = 2 * ((frog - 1) * CELLS + cell - 1)
            x, y = places[index] // _SHRINK - size // 2, places[index + 1] // _SHRINK - size // 2
            box(stage, left + x, _TOP + y, size, size, colour)

    distances = {step >> 4: step & 15 for step in (move & 0xFF, move >> 8) if step}
    for frog, cell in enumerate(cells, 1):
        if frog in distances:
            dot(frog, cell, 1, WHITE)
        dot(frog, ahead(cell, distances[frog]) if frog in distances else cell, 3, ink)
    steps = [say("step", frog, distances[frog]) for frog in sorted(distances)]
    Text(stage, heading, left + 45, _TOP + 5, GREY)
    Text(stage, "\n".join(steps) or say("pass"), left + 45, _TOP + 17)
