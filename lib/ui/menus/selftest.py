"""Tries each part in turn, then prints a report on the console for a bug report."""

from __future__ import annotations

from engine.save import RING_TURN
from hardware.buttons import NONE, A, B
from hardware.ring import PIXELS
from ui import texts
from ui.colours import GOLD, GREY, PANEL, WHITE
from ui.lettering import CENTRED, Text
from ui.menus.widgets import MIDDLE, page, paragraph, sideways
from ui.sound import FANFARE
from ui.sprites import box
from ui.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui import Answer, Scene, Steps
    from ui.shell import Shell

_BAR_PIXELS = 140
_MOST = 30  # tenths of g on the meter


def scene(shell: Shell) -> Scene:
    texts.load("selftest")
    print("# Plouf self-test")
    for step in (_buttons, _shake, _ring, _sound):
        if (yield from step(shell)) == B:
            return "menus.title"
    return "menus.measures"


def _buttons(shell: Shell) -> Answer:
    stage = page(shell, say("buttons"), say("buttons hints"))
    paragraph(stage, say("press each button"), 18)
    labels = [
        Text(stage, name, 45 + 70 * (key // 4), 50 + 14 * (key % 4), GREY, CENTRED)
        for key, name in enumerate(say("button names").split("\n"))
    ]
    names = dict(enumerate("B A Start Select Right Down Up Left".split()))
    del names[A]
    while (button := (yield from shell.press())) != A:
        if names.pop(button, ""):
            labels[button].set(say("button works", labels[button].text), GOLD)
    print(f"# buttons not pressed: {len(names)}", *sorted(names.values()))
    return A


def _shake(shell: Shell) -> Answer:
    stage = page(shell, say("shake"), say("next or leave"))
    paragraph(stage, say("shake the meter"), 26)
    box(stage, MIDDLE - _BAR_PIXELS // 2, 52, _BAR_PIXELS + 3, 12, PANEL)
    cursor = box(stage, 0, 50, 3, 16, GOLD)
    label = Text(stage, "", MIDDLE, 76, WHITE, CENTRED)
    shaker = shell.parts.shaker
    shaker.sensitivity = shaker.sensitivity or 2
    shaker.listen(True)
    count = top = 0
    shaking = listening = False
    label.set(say("sensor missing"))
    while True:
        before = shaking
        shaking = shaker.shaking()
        if shaking and not before:
            count += 1
            shell.power.stay_awake()
        if shaking != before or shaker.listening != listening:
            listening = shaker.listening
            label.set(say("shakes counted", count) if listening else say("sensor missing"))
        force = 0  # in tenths of g
        while listening and 100 * (force + 1) ** 2 <= shaker.force_squared:
            force += 1
        top = max(top, force)
        cursor.x = MIDDLE - _BAR_PIXELS // 2 + min(force, _MOST) * _BAR_PIXELS // _MOST
        yield
        if shell.pressed != NONE and shell.pressed in (A, B):  # the tuple allocates
            break
    if listening:
        print(f"# accelerometer: {count} shakes, peak {top // 10}.{top % 10} g")
    else:
        print("# accelerometer: no answer")
    shaker.listen(False)
    shell.apply_settings()
    return shell.pressed


def _ring(shell: Shell) -> Answer:
    paragraph(page(shell, say("ring"), say("hints for the ring")), say("turn the ring"), 28)
    ring, settings = shell.parts.ring, shell.save.settings
    ring.level = max(ring.level, 28)  # even if the settings have it off
    yield from _light(shell)
    while True:
        ring.clear()
        for circle in range(ring.rings):
            for position, colour in enumerate((WHITE, 0xFF0000, 0x00FF00, 0x0000FF)):
                ring.set(position, colour, circle)
        button = yield from shell.press()
        if button in (A, B):
            break
        settings[RING_TURN] = (settings[RING_TURN] + sideways(button)) % PIXELS
        ring.turn = settings[RING_TURN]
        shell.keeper.note_change()
    ring.clear()
    shell.apply_settings()
    print(f"# ring: {ring.rings} x {PIXELS} pixels, turned by {settings[RING_TURN]}")
    return button


def _light(shell: Shell) -> Steps:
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
