"""How to play a game, in a few pictured pages."""

from __future__ import annotations

from ui import texts
from ui.menus import ring_help
from ui.paragraphs import browse, paragraph
from ui.sprites import picture
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console
    from ui.game import Game

_PICTURE_Y = 14
_TEXT_Y = 71


def scene(console: Console, game: Game) -> Steps:
    def show(index: int, hints: str) -> None:
        if index == game.help_pages:
            ring_help.show(console, game.name, hints)
            return
        topic, number = game.name + "_help", index + 1
        stage = page(console, texts.say_once(topic, f"heading {number}"), hints)
        picture(stage, f"{topic}_{number}", _PICTURE_Y)
        paragraph(stage, texts.say_once(topic, f"page {number}"), _TEXT_Y)

    yield from browse(console, game.help_pages + console.has_ring_on(), show)
