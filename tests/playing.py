"""What a player does, for the tests that go through code.py."""

from host_sim.checks.driving import pick_row
from host_sim.formats.record_files import record_in
from host_sim.formats.saves import save_in

TWO = "game pool; players yellow green"
SWIMMING = f"{TWO}; position 8,8,8,3,6/9,12,12,11,12"
NEARLY_WON = f"{TWO}; position 5,5,5,5,22/9,12,12,11,12"
# Without a line to keep, the cursor opens on frog 1, which a 1 takes onto Green's.
SCATTERED = f"{TWO}; position 8,7,9,3,6/9,12,13,11,12"
GIFT = f"{TWO}; position 3,8,9,12,16/4,5,5,5,5"  # a 1 for frog 1 pushes Green into line
FION_THREE = "game fion; players yellow green red"

CHOOSING = "Ⓐ hop!"
PIXELS_A_FRAME = 3000
_SETTINGS = ("language", "sound", "volume", "screen", "ring", "speed", "shake", "view", "words")


def read(text):
    return record_in(text.replace(";", "\n"))


def standing(device):
    """Where the console's latest record says the game stands."""
    return read(device.records()[-1]).summary()


def turns(device):
    return [line for line in device.console if ":" in line and not line.startswith("#")]


def rolls(device):
    return [line[len("# rolled ") :] for line in device.console if line.startswith("# rolled")]


def saved(device):
    return save_in(device.flash.bytes, device.slots, device.fram.bytes)[0]


def wait_for(device, text, limit_ms=20_000, pressing=""):
    end = device.now_ms + limit_ms
    while not device.shows(text):
        assert device.now_ms < end, f"no {text!r} in {device.texts()}"
        if pressing:
            device.press(pressing)
        else:
            device.wait(40)


def roll(device):
    wait_for(device, "Ⓐ roll")
    device.press("a")
    wait_for(device, CHOOSING)


def jump(device, *presses):
    """Steer, confirm, and let the frog land."""
    device.press(*presses, "a")
    device.wait(3000)


def play_to_the_end(device, shaking=False):
    """Takes the coach's advice, and skips what animations it can."""
    for _ in range(5000):
        if device.shows("Play again"):
            return
        if device.shows(CHOOSING):
            device.press("select", "a")
        elif shaking and (device.shows("Shake me") or device.shows("Shake or")):
            device.shake()
        else:
            device.press("a")
    raise AssertionError(f"the game does not end: {device.texts()}")


def pause_and_choose(device, item):
    device.press("start")
    choose(device, item)


def choose(device, item):
    """From a menu whose cursor is on its first item."""
    wait_for(device, item)
    pick_row(device, [label for label in device.labels() if label.text.startswith(item)][-1])


def change_setting(device, row, *presses):
    """From a game in English, and back into it."""
    pause_and_choose(device, "Settings")
    device.press(*["down"] * _SETTINGS.index(row), *presses, "a", "a")
    device.wait(200)


def largest_frame(device):
    """In pixels, but for changes of screen."""
    return max(frame.pixels for frame in device.frames if not frame.new_root)


def near(pixel, colour):
    """The display has five or six bits a channel."""
    return all(
        abs(have - want) < 9 for have, want in zip(pixel, colour.to_bytes(3, "big"), strict=False)
    )


def lit(device):
    """The ring's lit cells, from 1, and their colours."""
    return {cell: colour for cell, colour in enumerate(device.ring(), 1) if any(colour)}
