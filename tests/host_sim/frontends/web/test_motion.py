"""The phone's sensor, and what the page says when it cannot have it."""

import math
import random

import pytest

from host_sim.checks.web.tab import PC, UPRIGHT
from host_sim.virtual import motions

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


def test_a_mere_tap_on_that_button_rolls_too(open_tab):
    tab = ready_to_roll(open_tab())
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
