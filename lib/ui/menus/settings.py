"""The settings. Each takes effect as it is changed."""

from __future__ import annotations

from engine.settings import LANGUAGE, ROWS, SOUND, VOLUME
from hardware.buttons import START, A, B
from ui import texts
from ui.controls import sideways
from ui.labels import CENTRED, DynamicLabel
from ui.sound import CHIME, TICK
from ui.texts import LANGUAGES, say, say_line
from ui.widgets import menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Frames, Steps
    from ui.console import Console

_TOP = 15
_ROWS_PX = 102
_VALUE_X = 122
_VALUE_PX = 74


def scene(console: Console) -> Steps:
    texts.load("settings")
    while (yield from _in_one_language(console)):
        pass


def _in_one_language(console: Console) -> Frames[bool]:
    """True if it ends because the language has changed."""
    listed = [setting for setting, row in enumerate(ROWS) if texts.find(row[0])]
    pitch = _ROWS_PX // len(listed)
    stage = page(console, say("settings"), say("settings hints"))
    rows = menu(console, stage, [say(ROWS[setting][0]) for setting in listed], _TOP, pitch, 18)
    values = []
    for row, setting in enumerate(listed):
        values.append(DynamicLabel(stage, _VALUE_X, _TOP + row * pitch, _VALUE_PX, CENTRED))
        values[row].set(_value_text(console, setting))
    while (button := (yield from rows.press())) not in (A, B, START):
        if sideways(button):
            setting = listed[rows.index]
            _change(console, setting, sideways(button))
            if setting == LANGUAGE:
                return True
            values[rows.index].set(_value_text(console, setting))
            console.sound.play(CHIME if setting in (SOUND, VOLUME) else TICK)
    return False


def _change(console: Console, setting: int, direction: int) -> None:
    """A scale stops at its ends. A choice of two, or of language, goes round."""
    choices = len(LANGUAGES) if setting == LANGUAGE else ROWS[setting][1]
    value = console.save.settings[setting] + direction
    if setting == LANGUAGE or choices == 2 or 0 <= value < choices:
        console.change_setting(setting, value % choices)


def _value_text(console: Console, setting: int) -> str:
    value = console.save.settings[setting]
    if setting == LANGUAGE:
        return say("value", texts.language_name(value))
    return say("value", say_line(ROWS[setting][0] + " choices", value))
