"""Something that the console has to tell, in front of whatever it was showing."""

from __future__ import annotations

from hardware.buttons import A, B
from ui import MIDDLE
from ui.paragraphs import paragraph
from ui.sprites import Sheet
from ui.texts import say
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console


def scene(console: Console, text: str) -> Steps:
    stage = page(console, say("notice heading"), say("ok"))
    mascot = Sheet("mascot")
    mascot.sprite(stage, MIDDLE - mascot.width // 2, 20)
    paragraph(stage, text, 46)
    yield from console.controls.press_of(A, B)
