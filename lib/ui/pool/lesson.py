"""Learning by playing. It opens on the aim of the game, and goes on with its chapters."""

from __future__ import annotations

from hardware.buttons import START, A, B
from ui import texts
from ui.menus import ring_help
from ui.paragraphs import paragraph
from ui.sprites import picture
from ui.texts import say
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console

_PICTURE_Y = 21
_TEXT_Y = 84


def scene(console: Console) -> Steps:
    texts.load("pool_lesson")
    texts.load("pool_exercise")
    while True:
        stage = page(console, say("lesson heading"), say("next or back"))
        picture(stage, "pool_help_1", _PICTURE_Y)
        paragraph(stage, say("the aim"), _TEXT_Y)
        del stage  # or the picture would stay alive behind the chapters
        yield from console.pacing.show_at_once()
        from ui.pool import chapters  # while the page is being read

        if (yield from console.controls.press_of(A, B, START)) != A:
            return
        if console.has_ring_on():
            ring_help.show(console, "pool", say("next or back"))
            button = yield from console.controls.press_of(A, B, START)
            if button == START:
                return
            if button == B:
                continue
        if not (yield from chapters.teach(console)) or not console.controls.went_back():
            return
