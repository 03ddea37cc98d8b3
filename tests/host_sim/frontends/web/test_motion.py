"""The phone's sensor, and what the page says when it cannot have it."""

import math
import random

import pytest

from engine.settings import SHAKE
from host_sim.checks.driving import CHOOSING, sees
from host_sim.checks.gallery.staging import continued, staged_save
from host_sim.checks.web.tab import PC, UPRIGHT
from host_sim.virtual import motions
from tests.host_sim.frontends.web.comparison import holding
from tests.host_sim.frontends.web.playing import press_slowly
from tests.playing import FION_THREE, SWIMMING

pytestmark = pytest.mark.browser

# As on iOS: no event comes until a tap has asked, and been answered.
ASKING = """
let isAllowed = false;
addEventListener("devicemotion", (event) => {
  if (event.isTrusted || !isAllowed) event.stopImmediatePropagation();
});
DeviceMotionEvent.requestPermission = async () => {
  if (!navigator.userActivation.isActive) throw new Error("NotAllowedError");
  isAllowed = ANSWER === "granted";
  return ANSWER;
};
"""


def ready_to_roll(tab):
    for _ in range(5):
        tab.press("a")
        tab.wait(200)
    assert "Shake me!" in tab.texts()
    return tab


def rolls(tab):
    tab.wait(1500)
    return sum(line.startswith("# rolled") for line in tab.console)


def shake(tab):
    tab.move([*motions.typical_shake(random.Random(0)), *[(0, 0, 1)] * 4])


def test_a_shake_rolls_once_and_a_knock_does_not(open_tab):
    tab = ready_to_roll(open_tab())
    for seed in range(5):
        tab.move(motions.knock(random.Random(seed)))
    assert rolls(tab) == 0
    shake(tab)
    assert rolls(tab) == 1
    assert tab.page.get_by_text("Shake the phone to roll").is_visible()


def at_level(level, record=SWIMMING, language="en"):
    save = staged_save(record, language=language)
    save.settings[SHAKE] = level
    return save


@pytest.mark.parametrize(("level", "least_g"), [(0, None), (1, 1.6), (2, 0.65), (3, 0.47)])
def test_each_level_needs_the_force_that_a_board_does(open_tab, level, least_g):
    def first_to_roll(console):
        for g in (0.3, 0.47, 0.65, 1.6):
            swing = [(0, 0, 1 + g * math.sin(step / 4)) for step in range(200)]
            console.move([*motions.walk(random.Random(1)), *swing, *[(0, 0, 1)] * 150])
            if rolls(console):
                return g
        return None

    tab = open_tab(before=holding(at_level(level).pack()))
    press_slowly(tab, "a")
    with continued(at_level(level), board="pico") as device:
        assert first_to_roll(tab) == first_to_roll(device) == least_g


@pytest.mark.parametrize("language", ["en", "fr"])
def test_with_the_sensor_off_the_blue_button_rolls_and_does_nothing_else(open_tab, language):
    def hammer():
        for _ in range(40):
            tab.hold("shake", 16)

    tab = open_tab(before=holding(at_level(0, language=language).pack()))
    title = tab.texts()
    hammer()
    assert tab.texts() == title
    press_slowly(tab, ["a", "start"])
    pause = tab.texts()
    hammer()
    assert tab.texts() == pause
    press_slowly(tab, "a")
    for turn, first in enumerate(["shake", "a"], 1):
        tab.press(first)
        hammer()
        assert rolls(tab) == turn
        assert tab.console[-1].startswith("# rolled")
        assert sees(tab, "pool:first hints")
        while sees(tab, *CHOOSING):
            press_slowly(tab, "a")


def test_with_the_sensor_off_it_throws_the_eggs_too(open_tab):
    tab = open_tab(before=holding(at_level(0, FION_THREE).pack()))
    assert tab.page.get_by_text("set to off").is_visible()
    press_slowly(tab, "a")
    for count in (1, 2, 3):
        tab.wait(6000)
        tab.press("shake")
        assert rolls(tab) == count


def test_chromiums_own_sensor_is_read(open_tab):
    """Only as far as the FIFO: a shake in real time would depend on the machine's speed."""
    tab = open_tab(query="", virtual_time=False)
    for kind in ("accelerometer", "linear-acceleration", "gyroscope"):
        tab.devtools.send("Emulation.setSensorOverrideEnabled", {"enabled": True, "type": kind})
        reading = {"xyz": {"x": 4.9, "y": 0, "z": -9.8}}
        tab.devtools.send("Emulation.setSensorOverrideReadings", {"type": kind, "reading": reading})
    tab.open(tab.page.url)
    tab.page.get_by_text("Shake the phone to roll").wait_for()
    felt = tab.page.evaluate(
        "[0, 1, 2].map(axis => probes.python.pyimport('_page').accelerationG(axis, -1000))"
    )
    assert math.dist(felt, (0.5, 0, -1)) < 0.02


@pytest.mark.parametrize("device", [UPRIGHT, PC], ids=["button", "Space"])
def test_without_a_sensor_it_says_so_and_a_button_shakes(open_tab, device):
    tab = ready_to_roll(open_tab(device))
    tab.page.get_by_text("No motion sensor").wait_for()
    tab.set_button("shake", True)
    assert rolls(tab) == 0  # they tumble for as long as it is held
    tab.set_button("shake", False)
    assert rolls(tab) == 1


@pytest.mark.parametrize("slowdown", [1, 30])
def test_a_mere_tap_on_that_button_rolls_too_however_slow_the_browser(open_tab, slowdown):
    tab = ready_to_roll(open_tab())
    tab.page.evaluate(
        "it => { const now = performance.now; performance.now = () => it * now(); }", slowdown
    )
    tab.hold("shake", 20)
    assert rolls(tab) == 1


@pytest.mark.parametrize(
    ("answer", "notice", "rolled"),
    [("granted", "Shake the phone to roll", 1), ("denied", "Motion is not allowed", 0)],
)
def test_it_asks_where_permission_is_needed(open_tab, answer, notice, rolled):
    tab = ready_to_roll(open_tab(before=ASKING.replace("ANSWER", repr(answer))))
    asking = tab.page.get_by_role("button", name="Allow the shake sensor")
    asking.tap()
    asking.wait_for(state="hidden")
    shake(tab)
    assert rolls(tab) == rolled
    assert tab.page.get_by_text(notice).is_visible()


def test_without_https_it_says_so_and_plays(open_tab):
    """Browsers trust localhost, so this is what they take away from a page that they do not."""
    insecure = """
        Object.defineProperty(globalThis, "isSecureContext", { value: false });
        delete globalThis.DeviceMotionEvent;
        delete Navigator.prototype.wakeLock;
    """
    tab = ready_to_roll(open_tab(before=insecure))
    assert tab.page.get_by_text("Motion needs HTTPS").is_visible()
    tab.press("shake")
    assert rolls(tab) == 1
