"""The settings. Each takes effect as it is changed."""

from __future__ import annotations

from engine.save import CHOICES, LANGUAGE, RING, SCREEN, SHAKE, SOUND, SPEED, VOLUME
from hardware.buttons import A, B
from hardware.ring import PIXELS
from ui import texts
from ui.colours import LIGHTS, WHITE
from ui.lettering import CENTRED, Text
from ui.menus.widgets import Menu, page, sideways
from ui.sound import CHIME, TICK
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Scene
    from ui.shell import Shell

_ROWS = (LANGUAGE, SOUND, VOLUME, SCREEN, RING, SPEED, SHAKE)
_KEYS = "language sound volume screen ring speed shake".split()
_TOP = 17
_PITCH = 14


def scene(shell: Shell) -> Scene:
    texts.load("settings")
    settings = shell.save.settings
    stage = page(shell, say("heading"), say("hints"))
    menu = Menu(shell, stage, [say(key) for key in _KEYS], 18, _TOP, _PITCH)
    values = [
        Text(stage, _text(settings, row), 122, _TOP + row * _PITCH, WHITE, CENTRED)
        for row in range(len(_ROWS))
    ]
    for position in range(0, PIXELS, 4):
        shell.parts.ring.set(position, LIGHTS[position // 4])
    while (button := (yield from menu.press())) not in (A, B):
        if sideways(button):
            setting = _ROWS[menu.index]
            value = settings[setting] + sideways(button)
            if CHOICES[setting] == 2 or 0 <= value < CHOICES[setting]:
                settings[setting] = value % CHOICES[setting]
            shell.apply_settings()
            shell.keeper.note_change()
            if setting == LANGUAGE:
                return "menus.settings"
            values[menu.index].set(_text(settings, menu.index))
            shell.sound.play(CHIME if setting in (SOUND, VOLUME) else TICK)
    return shell.home("menus.more")


def _text(settings: bytearray, row: int) -> str:
    return say("value", say("choices of " + _KEYS[row]).split("\n")[settings[_ROWS[row]]])
