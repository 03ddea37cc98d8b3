"""Celebrates the winners, and asks what comes next."""

from __future__ import annotations

from displayio import Group

from engine import PERSON
from hardware.buttons import NONE, A
from hardware.ring import PIXELS
from ui import WIDTH, modules, texts
from ui.colours import GOLD, GREY, INKS, LIGHTS, PANEL, dimmed
from ui.lettering import CENTRED, Text
from ui.menus.widgets import MIDDLE, Menu, paragraph, show_hints
from ui.sound import FANFARE
from ui.sprites import Sheet, box, player_palette
from ui.texts import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Table
    from ui import Scene, Steps
    from ui.shell import Shell

_PICTURE_HEIGHT = 46
_CONFETTI = 14
_FRAMES = 100


def scene(shell: Shell) -> Scene:
    match = shell.match
    assert match
    table, winners = match.table, match.winners()
    items = ["play again now"] + modules.load("ui." + table.game).ending_scenes(match) + ["title"]
    texts.load("victory", f"{table.game}_in_menus")
    stage = shell.stage()
    _show(stage, table, winners)
    menu = Menu(shell, stage, [say(item) for item in items], 44, 116 - 11 * len(items), 11)
    show_hints(stage, say("choose"))
    yield from _party(shell, stage, [table.colours[seat] for seat in winners])
    while (yield from menu.press()) != A:
        pass
    item: str = items[menu.index]
    if item == "play again now":
        shell.table = table
        return "menus.start"
    if item == "undo":
        shell.undo()
        item = "play"
    return "menus.title" if item == "title" else table.game + "." + item


def _show(stage: Group, table: Table, winners: list[int]) -> None:
    box(stage, 0, 0, WIDTH, _PICTURE_HEIGHT, PANEL)
    left = MIDDLE - 24 * len(winners)  # nine stones make three winners at most
    group = Group(scale=2, x=left, y=_PICTURE_HEIGHT - 33)
    stage.append(group)
    portraits, crown = Sheet(f"{table.game}_portraits"), Sheet("crown")
    tied = len(winners) > 1
    for place, seat in enumerate(winners):
        colour = table.colours[seat]
        tile = int(table.levels[seat] != PERSON)
        portraits.sprite(group, 24 * place + 1, 0, tile, player_palette(colour))
        crown.sprite(group, 24 * place + 7, -5)
        name = name_of(colour) if tied else say("wins", name_of(colour))
        Text(stage, name, left + 48 * place + 24, 48, INKS[colour], CENTRED)
    if tied:
        paragraph(stage, say("share"), 58, GOLD)
    paragraph(stage, say("what was won"), 69 if tied else 59, GREY)


def _party(shell: Shell, stage: Group, colours: list[int]) -> Steps:
    """Confetti, a fanfare and a chase round the ring, until they end or a press comes."""
    shell.sound.play(FANFARE)
    sheet = Sheet("confetti_bits")
    sprites = [sheet.sprite(stage, 0, -3, index % 6) for index in range(_CONFETTI)]
    last = 0
    for frame in range(_FRAMES):
        for index, sprite in enumerate(sprites):
            sprite.x = index * 67 % (WIDTH - 8) + abs((frame + 3 * index) % 12 - 6)
            sprite.y = (frame * (2 + index % 3) // 2 + 17 * index) % _PICTURE_HEIGHT - 3
        _light(shell, colours, frame)
        yield
        if shell.pressed == A and frame < last + _FRAMES // 4:
            last = frame  # someone is still tapping through the hops, and would miss all this
        elif shell.pressed != NONE:
            shell.unread = shell.pressed
            break
    for sprite in sprites:
        sprite.hidden = True


def _light(shell: Shell, colours: list[int], frame: int) -> None:
    for position in range(PIXELS):
        light = LIGHTS[colours[position // 2 % len(colours)]]
        shell.parts.ring.set(position, dimmed(light, 3 if (position - frame // 2) % 4 else 16))
