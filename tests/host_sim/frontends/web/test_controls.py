"""The page's layout, its buttons and keys, and its sound."""

from itertools import combinations

import pytest
from PIL import Image

from host_sim.checks.web.tab import PC, SIDEWAYS, UPRIGHT
from tests.host_sim.frontends.web.playing import IN_A_GAME, button, press_slowly, standing

pytestmark = pytest.mark.browser

IN_ENGLISH = ["Up", "Down", "Left", "Right", "Hold to shake"]
IN_FRENCH = ["Haut", "Bas", "Gauche", "Droite", "Maintiens pour secouer"]
CONTROLS = ["up", "down", "left", "right", "a", "b", "start", "select", "shake"]
# Gives the page's sound to an analyser, on its way out.
LISTENER = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    globalThis.ear = new AnalyserNode(this.context);
    connect.call(this, ear);
  }
  return connect.call(this, target);
};
globalThis.loudest = () => {
  const wave = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(wave);
  return Math.max(...wave);
};
"""
GAMEPAD = """
globalThis.pad = {
  mapping: "standard",
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  axes: [0, 0, 0, 0],
};
globalThis.pads = [null, pad];
navigator.getGamepads = () => pads;
"""


def down(tab):
    return tab.page.evaluate("[...document.querySelectorAll('.down')].map(b => b.dataset.control)")


@pytest.mark.parametrize(
    ("width", "height", "least_part"),
    [
        (320, 568, 0.8),
        (390, 664, 0.8),
        (412, 915, 0.8),
        (667, 375, 0.5),
        (844, 390, 0.5),
        (820, 1180, 0.8),
        (1024, 768, 0.3),
        (1366, 650, 0.2),
    ],
)
def test_everything_fits_and_a_finger_can_hit_it(open_tab, width, height, least_part):
    device = PC if width > 1000 else UPRIGHT
    tab = open_tab(device | {"viewport": {"width": width, "height": height}}, locale="fr")
    tab.page.get_by_text("Pas de capteur").wait_for()
    buttons = [tab.box(f"[data-control={name}]") for name in CONTROLS]
    buttons += [tab.box("#record"), tab.box("#open-about")]
    screen = tab.box("#screen")
    assert screen[2] > least_part * width
    assert min(side for box in buttons for side in box[2:]) > 43.99
    boxes = [*buttons, screen, tab.box("#sensor")]
    edges = [[round(it) for it in (x, y, x + w, y + h)] for x, y, w, h in boxes]
    assert [it for it in edges if min(it) < 0 or it[2] > width or it[3] > height] == []
    for one, other in combinations(edges, 2):
        assert any(one[i + 2] <= other[i] or other[i + 2] <= one[i] for i in (0, 1)), (one, other)


def test_the_ring_runs_clockwise_round_the_screen_from_the_top(open_tab):
    tab = open_tab()
    left, top, width, height = tab.box("#screen")
    lights = [tab.box(f"#ring i:nth-child({number})") for number in (1, 7, 13, 19)]
    north, east, south, west = [(x + size / 2, y + size / 2) for x, y, size, _ in lights]
    assert north[1] < top < top + height < south[1]
    assert west[0] < left < left + width < east[0]
    assert north[0] == pytest.approx(left + width / 2, abs=1)


@pytest.mark.parametrize(
    ("locale", "word", "names"),
    [("en-GB", "Rules", IN_ENGLISH), ("fr-CA", "Règles", IN_FRENCH), ("de", "Rules", IN_ENGLISH)],
)
def test_it_starts_in_the_browsers_language(open_tab, locale, word, names):
    tab = open_tab(locale=locale)
    assert word in tab.texts()
    for name in [*names, "A", "B", "Start", "Select"]:
        assert tab.page.get_by_role("button", name=name, exact=True).count() == 1, name


def test_the_page_follows_the_consoles_language_which_is_kept(open_tab):
    tab = open_tab(locale="en")
    tab.press("select")
    for _ in range(2):
        assert "Règles" in tab.texts()
        assert tab.page.evaluate("document.documentElement.lang") == "fr"
        assert tab.page.get_by_role("button", name="Haut").is_visible()
        tab.open(tab.page.url)


def test_a_held_arrow_repeats_and_two_fingers_hold_two_buttons(open_tab):
    tab = open_tab(SIDEWAYS)
    tab.press("a")
    tab.hold("right", 900)
    assert "‹ 6 ›" in tab.texts()
    tab.set_button("left", True)
    tab.set_button("shake", True)
    assert down(tab) == ["left", "shake"]
    tab.set_button("left", False)
    assert down(tab) == ["shake"]


def test_taps_that_come_all_at_once_all_count(open_tab):
    tab = open_tab(PC)
    tab.press("a")
    for _ in range(3):
        tab.page.keyboard.press("ArrowRight")
    tab.wait(400)
    assert "‹ 5 ›" in tab.texts()


def test_it_has_the_windows_keys(open_tab):
    tab = open_tab(PC)
    keys = "a Enter NumpadEnter b Backspace p Escape h Tab Space ArrowUp A"
    meanings = "a a a b b start start select select shake up a"
    for key, meaning in zip(keys.split(), meanings.split(), strict=True):
        tab.page.keyboard.down(key)
        assert down(tab) == [meaning]
        tab.page.keyboard.up(key)
    assert down(tab) == []
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("s")
    assert Image.open(download.value.path()).convert("RGB") == tab.screen()


@pytest.mark.parametrize(
    ("event", "meanings"),
    [
        ({"key": "a", "code": "KeyQ"}, ["a"]),
        ({"key": "q", "code": "KeyA"}, []),
        ({"key": "ф", "code": "KeyA"}, ["a"]),
        ({"key": "p", "code": "KeyP", "ctrlKey": True}, []),
    ],
    ids=["AZERTY's A", "AZERTY's Q", "Russian", "the browser's shortcut"],
)
def test_other_keyboards_and_leaving_the_window(open_tab, event, meanings):
    tab = open_tab(PC)
    tab.page.dispatch_event("body", "keydown", event)
    assert down(tab) == meanings
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert down(tab) == []


def test_the_licences_are_in_reach_of_a_keyboard_and_a_click_takes_no_keys(open_tab):
    tab = open_tab(PC)
    for key in ("Shift+Tab", "Enter", "Tab", "Tab", "Tab", "Enter"):
        tab.page.keyboard.press(key)
    assert tab.page.get_by_text("Damien P. George").is_visible()
    tab.open(tab.page.url)
    tab.page.get_by_role("button", name="About Plouf").click()
    tab.page.get_by_role("button", name="Close").click()
    tab.page.get_by_role("button", name="Up").click()
    tab.wait(100)
    tab.press("down", "a")
    assert "How many players?" in tab.texts()


def test_a_thumb_that_slides_presses_the_new_arm(open_tab):
    tab = open_tab()
    tab.set_button("up", True)
    for target, held in [
        ("[data-control=right]", "right"),
        (".cross", "right"),
        ("[data-control=down]", "down"),
        ("[data-control=a]", "down"),
    ]:
        x, y, width, height = tab.box(target)
        thumb = {"x": x + width / 2, "y": y + height / 2, "id": 1}
        tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [thumb]})
        assert down(tab) == [held]
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert down(tab) == []


def test_a_key_is_not_left_down_by_cmd(open_tab):
    tab = open_tab(PC)
    tab.page.keyboard.down("ArrowDown")
    tab.page.keyboard.press("Meta")
    assert down(tab) == []


@pytest.mark.parametrize(("name", "keys"), [("record", ["Enter"]), ("Menu", ["Space", "Escape"])])
def test_after_a_tool_enter_belongs_to_the_game_again(open_tab, name, keys):
    tab = open_tab(PC, before=IN_A_GAME)
    press_slowly(tab, "aa")
    before = standing(tab)
    button(tab, name).focus()
    for key in keys:
        tab.page.keyboard.press(key)
    tab.page.wait_for_function("document.activeElement === document.body", polling=10)
    press_slowly(tab, "aa")
    assert standing(tab) != before


@pytest.mark.parametrize("key", ["Enter", "a", "gamepad"])
def test_play_here_has_the_focus_and_a_presses_it(open_tab, key):
    stopped = open_tab(PC, before=GAMEPAD + IN_A_GAME)
    press_slowly(open_tab(beside=stopped), "aa")
    button(stopped, "Play here").wait_for()
    assert stopped.page.evaluate("document.activeElement.textContent") == "Play here"
    with stopped.page.expect_navigation():
        if key == "gamepad":
            stopped.page.evaluate("pad.buttons[0].pressed = true; passTime(16)")
        else:
            stopped.page.keyboard.press(key)


def test_a_gamepad_has_every_control(open_tab):
    def held_after(script):
        tab.page.evaluate(f"{script}; passTime(64)")
        return down(tab)

    tab = open_tab(PC, before=GAMEPAD + IN_A_GAME)
    for number in (0, 2):  # Continue, and shake
        held_after(f"pad.buttons[{number}].pressed = true")
        held_after(f"pad.buttons[{number}].pressed = false; passTime(2500)")
    assert tab.console[-1].startswith("# rolled")
    numbers = [12, 13, 14, 15, 0, 1, 9, 8, 3]
    for number, control in zip(numbers, CONTROLS, strict=True):
        assert held_after(f"pad.buttons[{number}].pressed = true") == [control]
        assert held_after(f"pad.buttons[{number}].pressed = false") == []
    for axes, held in [
        ([0.5, 0], []),
        ([0.7, 0.65], ["right"]),
        ([0.5, 0], ["right"]),
        ([0, -1], ["up"]),
    ]:
        assert held_after(f"pad.axes = {axes}") == held
    assert held_after("pads = []") == []


def test_a_screen_reader_presses_buttons_and_hears_what_is_new(open_tab):
    tab = open_tab()
    for name in ("A", "Right"):
        tab.page.get_by_role("button", name=name, exact=True).dispatch_event("click")
        tab.wait(200)
    assert tab.page.locator("[aria-live]").text_content().endswith("Players ‹ 3 ›")


def test_a_console_that_sleeps_says_how_to_wake_it(open_tab):
    tab = open_tab()
    tab.wait(181_000)
    assert tab.page.get_by_text("Asleep").is_visible()
    tab.press("b")
    assert not tab.page.get_by_text("Asleep").is_visible()


def test_sound_plays_and_stops(open_tab):
    tab = open_tab(before=LISTENER)
    tab.press("b")
    tab.page.wait_for_function("ear.context.state === 'running'", polling=10)
    assert tab.page.evaluate("loudest()") == 0
    tab.set_button("down", True)
    tab.wait(16)  # the note then lasts for as long as the board's clock stands still
    tab.page.wait_for_function("loudest() > 0.01", polling=10)
    tab.wait(200)
    tab.page.wait_for_function("loudest() < 0.0001", polling=10)
