"""Celebrates the winners, and asks what comes next."""

from __future__ import annotations

from displayio import Group

from engine import PERSON
from hardware.buttons import NONE, A
from hardware.ring import PIXELS
from ui import WIDTH, modules, texts
from ui.colours import GOLD, GREY, INKS, LIGHTS, PANEL, dimmed
from ui.lettering import CENTRED, Text
from ui.menus.widgets import MIDDLE, Menu, paragraph, write_hints
from ui.sound import FANFARE
from ui.sprites import Sheet, box, player_palette
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Scene, Steps
    from ui.shell import Shell

_BANNER_HEIGHT = 46
_CONFETTI = 14
_PARTY_FRAMES = 100


def scene(shell: Shell) -> Scene:
    match = shell.match
    assert match
    table, winners = match.table, match.winners()
    items = ["again"] + modules.load("ui." + table.game).ending_scenes(match) + ["title"]
    texts.load("victory", table.game + "_victory")
    stage = shell.stage()
    _show_winners(stage, table, winners)
    menu = Menu(shell, stage, [say(item) for item in items], 44, 116 - 11 * len(items), 11)
    write_hints(stage, say("choose"))
    yield from _party(shell, stage, [table.colours[seat] for seat in winners])
    while (yield from menu.press()) != A:
        pass
    item: str = items[menu.index]
    if item == "again":
        shell.table = table
        return "menus.start"
    return "menus.title" if item == "title" else table.game + "." + item


def _show_winners(stage: Group, table: Table, winners: list[int]) -> None:
    box(stage, 0, 0, WIDTH, _BANNER_HEIGHT, PANEL)
    left = MIDDLE - 24 * len(winners)  # nine stones make three winners at most
    podium = Group(scale=2, x=left, y=_BANNER_HEIGHT - 33)
    stage.append(podium)
    portraits, crown = Sheet(table.game + "_portraits"), Sheet("crown")
    shared = len(winners) > 1
    for place, seat in enumerate(winners):
        colour = table.colours[seat]
        tile = int(table.levels[seat] != PERSON)
        portraits.sprite(podium, 24 * place + 1, 0, tile, player_palette(colour))
        crown.sprite(podium, 24 * place + 8, -4)
        name = name_of(colour) if shared else say("wins", name_of(colour))
        Text(stage, name, left + 48 * place + 24, 48, INKS[colour], CENTRED)
    if shared:
        paragraph(stage, say("share"), 58, GOLD)
    paragraph(stage, say("prize"), 69 if shared else 59, GREY)


def _party(shell: Shell, stage: Group, colours: list[int]) -> Steps:
    """Confetti, a fanfare and a chase round the ring, until they end or a press skips them."""
    shell.sound.play(FANFARE)
    sheet = Sheet("confetti")
    confetti = [sheet.sprite(stage, 0, -3, index % 6) for index in range(_CONFETTI)]
    for frame in range(_PARTY_FRAMES):
        for index, piece in enumerate(confetti):
            piece.x = index * 67 % (WIDTH - 8) + abs((frame + 3 * index) % 12 - 6)
            piece.y = (frame * (2 + index % 3) // 2 + 17 * index) % _BANNER_HEIGHT - 3
        _light(shell, colours, frame)
        yield
        if shell.pressed != NONE:
            break
    for piece in confetti:
        piece.hidden = True


def _light(shell: Shell, colours: list[int], frame: int) -> None:
    for position in range(PIXELS):
        light = LIGHTS[colours[position // 2 % len(colours)]]
        shell.parts.ring.set(position, dimmed(light, 3 if (position - frame // 2) % 4 else 16))
