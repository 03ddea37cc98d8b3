"""Says what is wrong with the save or the wiring, before the title."""

from __future__ import annotations

from hardware.buttons import A
from ui import texts
from ui.menus import notice
from ui.paragraphs import paragraph
from ui.texts import say
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Steps
    from ui.console import Console

_VALUE_LETTERS = 24


def scene(console: Console) -> Steps:
    texts.load("troubles")
    scheduler = console.saved_state.scheduler
    for name, value, default in console.parts.bad_settings:
        key = "bad setting" if default else "part left out"
        yield from notice.scene(console, say(key, name, _short(value), _short(default)))
    if console.chip_notice:
        yield from notice.scene(console, texts.say_once("store", console.chip_notice))
    if scheduler.problem == "newer":
        yield from _ask_about_newer_save(console)
    elif scheduler.problem:
        scheduler.note_change()  # replaces a damaged save, so that it is reported once
        yield from notice.scene(console, say(scheduler.problem))


def _ask_about_newer_save(console: Console) -> Steps:
    stage = page(console, say("newer heading"), say("choose"))
    paragraph(stage, say("newer"), 22)
    rows = menu(console, stage, [say("keep the save"), say("erase the save")], 80, x=22)
    while (yield from rows.press()) != A:
        pass
    if rows.index:
        console.saved_state.scheduler.erase_newer_save()


def _short(value: str) -> str:
    value = " ".join(value.split())
    return value if len(value) <= _VALUE_LETTERS else value[: _VALUE_LETTERS - 3] + "..."
