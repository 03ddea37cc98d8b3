"""Tries each part in turn, then prints a report on the console for a bug report."""

from __future__ import annotations

from engine.settings import RING_TURN
from hardware.buttons import NONE, A, B
from hardware.ring import POSITIONS
from ui import MIDDLE, WIDTH, texts
from ui.colours import GOLD, GREY, PANEL, WHITE
from ui.controls import sideways
from ui.labels import CENTRED, DynamicLabel
from ui.menus import measures
from ui.paragraphs import paragraph
from ui.sound import FANFARE
from ui.sprites import box
from ui.texts import say
from ui.widgets import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.shake import Shaker
    from ui import Button, Frames, Steps
    from ui.console import Console

_METER_PX = 140
_METER_LEFT = MIDDLE - _METER_PX // 2
_METER_TENTHS_OF_G = 30
_NORMAL_SENSITIVITY = 2
_VISIBLE_RING_LEVEL = 48
_AUDIBLE_VOLUME = 3
_FIRST_PIXELS = (WHITE, 0xFF0000, 0x00FF00, 0x0000FF)
_FRAMES_A_PIXEL = 3


def scene(console: Console) -> Steps:
    texts.load("selftest")
    print("# Plouf self-test")
    for test in (_buttons, _shake, _ring, _sound):
        button = yield from test(console)
        console.apply_settings()  # which a test may have overruled
        if button == B:
            return
    yield from measures.scene(console)


def _buttons(console: Console) -> Frames[Button]:
    stage = page(console, say("buttons"), say("buttons hints"))
    paragraph(stage, say("press each button"), 18)
    lines = []
    for button, name in enumerate(say("button names").split("\n")):
        lines.append(
            DynamicLabel(stage, 45 + 70 * (button // 4), 50 + 14 * (button % 4), 60, CENTRED)
        )
        lines[button].set(name, GREY)
    untried = dict(enumerate("B A Start Select Right Down Up Left".split()))
    del untried[A]
    while (button := (yield from console.controls.press())) != A:
        if untried.pop(button, ""):
            lines[button].set(say("button works", lines[button].text), GOLD)
    print(f"# buttons not pressed: {len(untried)}", *sorted(untried.values()))
    return A


def _shake(console: Console) -> Frames[Button]:
    controls, shaker = console.controls, console.parts.shaker
    shaker.sensitivity = shaker.sensitivity or _NORMAL_SENSITIVITY
    shaker.listen(True)
    if not (shaker.listening or console.parts.expects_sensor):
        return A
    stage = page(console, say("shake"), say("next or leave"))
    paragraph(stage, say("shake the meter"), 26)
    box(stage, _METER_LEFT, 52, _METER_PX + 3, 12, PANEL)
    needle = box(stage, _METER_LEFT, 50, 3, 16, GOLD)
    tally = DynamicLabel(stage, MIDDLE, 76, WIDTH - 4, CENTRED)
    shakes = peak = 0
    was_shaking, was_listening = False, not shaker.listening
    while True:
        is_shaking = shaker.shaking()
        if is_shaking and not was_shaking:
            shakes += 1
            console.power.stay_awake()
        if is_shaking != was_shaking or shaker.listening != was_listening:
            tally.set(say("shakes counted", shakes) if shaker.listening else say("sensor missing"))
        was_shaking, was_listening = is_shaking, shaker.listening
        force = _tenths_of_g(shaker)
        peak = max(peak, force)
        x = _METER_LEFT + min(force, _METER_TENTHS_OF_G) * _METER_PX // _METER_TENTHS_OF_G
        if needle.x != x:
            needle.x = x
        yield
        if controls.pressed != NONE and controls.pressed in (A, B):  # the tuple allocates
            break
    if shaker.listening:
        print(f"# accelerometer: {shakes} shakes, peak {peak // 10}.{peak % 10} g")
    else:
        print("# accelerometer: no answer")
    shaker.listen(False)
    return controls.pressed


def _tenths_of_g(shaker: Shaker) -> int:
    tenths = 0
    while shaker.listening and (10 * (tenths + 1)) ** 2 <= shaker.force_squared:
        tenths += 1
    return tenths


def _ring(console: Console) -> Frames[Button]:
    paragraph(page(console, say("ring"), say("ring hints")), say("turn the ring"), 28)
    ring, settings = console.parts.ring, console.save.settings
    ring.level = max(ring.level, _VISIBLE_RING_LEVEL)  # even if the settings have it off
    yield from _light_each_pixel(console)
    while True:
        ring.clear()
        for which, size in enumerate(ring.sizes):
            for pixel, colour in enumerate(_FIRST_PIXELS[:size]):
                ring.set(0, colour, which, pixel)
        button = yield from console.controls.press()
        if button in (A, B):
            break
        ring.turn = settings[RING_TURN] = (settings[RING_TURN] + sideways(button)) % POSITIONS
        console.saved_state.scheduler.note_change()
    ring.clear()
    print(f"# ring: {ring.sizes} pixels, turned by {settings[RING_TURN]}")
    return button


def _light_each_pixel(console: Console) -> Steps:
    ring = console.parts.ring
    frames = _FRAMES_A_PIXEL if sum(ring.sizes) <= 2 * POSITIONS else 1
    for which, size in enumerate(ring.sizes):
        for pixel in range(size):
            ring.clear()
            ring.set(0, WHITE, which, pixel)
            for _ in range(frames):
                yield
                if console.controls.pressed != NONE:
                    return


def _sound(console: Console) -> Frames[Button]:
    paragraph(page(console, say("sound"), say("next or leave")), say("listen"), 44)
    console.sound.set_volume(_AUDIBLE_VOLUME)
    button = NONE
    while button not in (A, B):
        console.sound.play(FANFARE)
        button = yield from console.controls.press()
    print("# sound: played")
    return button
