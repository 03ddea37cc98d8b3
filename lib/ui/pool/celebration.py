"""The winning line, on the round pool."""

from __future__ import annotations

from engine import PERSON
from engine.pool.rules import CELLS, FROGS
from ui import WIDTH, texts
from ui.colours import GOLD, GREY, INKS
from ui.labels import FLUSH_RIGHT, centre, write
from ui.pool.game_screen import ROUND, light_the_pool, load_view
from ui.sound import CHIME
from ui.sprites import Sheet, player_palette
from ui.tabletop import WON
from ui.texts import name_of, say
from ui.widgets import HINTS_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.pool.match import GameMatch
    from ui import Steps
    from ui.console import Console
    from ui.pool.view import PoolView

_UNSKIPPABLE_FRAMES = 20  # any shorter a look at the line would leave the losers puzzled
_BOUNCE_PX = 3


def scene(console: Console, match: GameMatch) -> Steps:
    texts.load("pool_seldom")
    table, winner = match.table, match.pool.winner
    last_mover = (match.pool.turn - 1) % match.pool.seats
    stage = console.screen.stage()
    view = load_view(ROUND)[0](stage, table.colours, match.pool)
    view.show_position(match.pool)
    colour = table.colours[winner]
    write(stage, name_of(colour), WIDTH, 0, INKS[colour], FLUSH_RIGHT)
    is_computer = table.levels[winner] != PERSON
    Sheet("pool_portraits").sprite(stage, 128, 14, int(is_computer), player_palette(colour))
    write(stage, say("lined up"), WIDTH, 34, GOLD, FLUSH_RIGHT)
    write(stage, say("skip hint"), WIDTH, 106, GREY, FLUSH_RIGHT)
    if last_mover != winner:
        pusher = table.colours[last_mover]
        centre(stage, say("pushed by", name_of(pusher)), HINTS_Y, INKS[pusher])
    light_the_pool(console)
    yield from dance(console, view, winner, colour)


def dance(console: Console, view: PoolView, seat: int, colour: int) -> Steps:
    tabletop, ray = console.tabletop, view.pool.cell(seat, 1)
    view.light_ray(ray)
    tabletop.cells, tabletop.jump = bytearray(view.pool.cells), None
    tabletop.winners = [seat]
    tabletop.show(WON)
    console.sound.play(CHIME)
    console.pacing.stop_skipping()
    yield from console.pacing.unskippable_delay(_UNSKIPPABLE_FRAMES)
    for beat in range(CELLS):
        if console.pacing.is_skipping():
            break
        frog = beat % FROGS + 1
        view.lift(seat, frog, view.spot(seat, frog, ray), _BOUNCE_PX)
        yield from console.pacing.delay(3)
        view.put_down(frog)
