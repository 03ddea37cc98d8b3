"""Tries each part in turn, then prints a report on the console for a bug report."""

from __future__ import annotations

from engine.save import RING_TURN
from hardware.buttons import NONE, A, B
from hardware.ring import PIXELS
from ui import texts
from ui.colours import GREY, INKS, PANEL, WHITE
from ui.lettering import CENTRED, Text
from ui.menus.widgets import MIDDLE, page, paragraph, sideways
from ui.sound import FANFARE
from ui.sprites import box
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Scene, Steps
    from ui.shell import Shell

_BUTTON_NAMES = ("B", "A", "Start", "Select", "Right", "Down", "Up", "Left")
_METER_PIXELS = 140
_FULL_METER = 300  # hundredths of g
_GREEN = INKS[1]
_RING_COLOURS = (0xFF0000, 0x00FF00, 0x0000FF)


def scene(shell: Shell) -> Scene:
    texts.load("selftest")
    print("# Plouf self-test")
    for test in (_buttons, _shake, _ring, _sound):
        if (yield from test(shell)) == B:
            return "menus.title"
    return "menus.measures"


def _buttons(shell: Shell) -> Answer:
    stage = page(shell, say("buttons"), say("buttons hints"))
    paragraph(stage, say("press each"), 18)
    labels = [
        Text(stage, name, 45 + 70 * (key // 4), 50 + 14 * (key % 4), GREY, CENTRED)
        for key, name in enumerate(say("button names").split("\n"))
    ]
    silent = [name for name in _BUTTON_NAMES if name != "A"]
    while (button := (yield from shell.press())) != A:
        if _BUTTON_NAMES[button] in silent:
            silent.remove(_BUTTON_NAMES[button])
            labels[button].set(say("works", labels[button].text), _GREEN)
    print("# buttons not pressed:", ", ".join(silent) or "none")
    return A


def _shake(shell: Shell) -> Answer:
    stage = page(shell, say("shake"), say("next or leave"))
    shaker = shell.parts.shaker
    shaker.sensitivity = shaker.sensitivity or 2
    shaker.listen(True)
    left = MIDDLE - _METER_PIXELS // 2
    box(stage, left, 52, _METER_PIXELS, 12, PANEL)
    needle = box(stage, left, 50, 3, 16, _GREEN)
    verdict = Text(stage, "", MIDDLE, 76, WHITE, CENTRED)
    paragraph(stage, say("shake it"), 26)
    shakes = peak = shown = 0
    was_shaking = False
    verdict.set(say("shakes", 0), WHITE)
    while True:
        yield
        shaking = shaker.shaking()
        shakes += shaking and not was_shaking
        was_shaking = shaking
        force = _root(shaker.force_squared) if shaker.listening else 0
        peak = max(peak, force)
        needle.x = left + min(force // 10 * 10, _FULL_METER) * (_METER_PIXELS - 3) // _FULL_METER
        if shown != (shakes if shaker.listening else -1):
            shown = shakes if shaker.listening else -1
            verdict.set(say("shakes", shakes) if shaker.listening else say("no sensor"))
        if shell.pressed in (A, B):
            break
    found = f"{shakes} shakes, peak {peak / 100:.1f} g" if shaker.listening else "no answer"
    print("# accelerometer:", found)
    shaker.listen(False)
    shell.apply_settings()
    return shell.pressed


def _ring(shell: Shell) -> Answer:
    paragraph(page(shell, say("ring"), say("ring hints")), say("turn it"), 28)
    ring, settings = shell.parts.ring, shell.save.settings
    yield from _walk_the_ring(shell)
    while True:
        ring.clear()
        for circle in range(ring.rings):
            ring.set(0, WHITE, circle)
            for index, colour in enumerate(_RING_COLOURS):
                ring.set(1 + index, colour, circle)
        button = yield from shell.press()
        if button in (A, B):
            break
        settings[RING_TURN] = (settings[RING_TURN] + sideways(button)) % PIXELS
        shell.apply_settings()
        shell.keeper.note_change()
    ring.clear()
    print(f"# ring: {ring.rings} x {PIXELS} pixels, turned by {settings[RING_TURN]}")
    return button


def _walk_the_ring(shell: Shell) -> Steps:
    ring = shell.parts.ring
    for index in range(ring.rings * PIXELS):
        ring.clear()
        ring.set(index % PIXELS, WHITE, index // PIXELS)
        for _ in range(3):
            yield
            if shell.pressed != NONE:
                return


def _sound(shell: Shell) -> Answer:
    paragraph(page(shell, say("sound"), say("next or leave")), say("listen"), 44)
    shell.sound.set_volume(3)
    button = NONE
    while button not in (A, B):
        shell.sound.play(FANFARE)
        button = yield from shell.press()
    shell.apply_settings()
    print("# sound: played")
    return button


def _root(square: int) -> int:
    """A square root without floats."""
    root = 0
    for bit in range(11, -1, -1):
        if (root | 1 << bit) ** 2 <= square:
            root |= 1 << bit
    return root
