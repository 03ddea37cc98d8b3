"""A page on what the ring shows in a game."""

from __future__ import annotations

from ui import texts
from ui.lights import CIRCLES
from ui.paragraphs import paragraph
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.console import Console


def show(console: Console, game: str, hints: str) -> None:
    topics_before = texts.topics_loaded()
    texts.load(game + "_help")
    disc_page = len(console.parts.ring.sizes) >= CIRCLES and texts.find("disc page")
    stage = page(console, texts.say("ring heading"), hints)
    paragraph(stage, disc_page or texts.say("ring page"), 16)
    texts.keep_first(topics_before)
