"""Zoom, forced colours, screen readers and old browsers."""

import io
import re
import sys
from pathlib import Path

import pytest
from PIL import Image

from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.tab import PC, TELEVISION, UPRIGHT, Tab
from host_sim.formats.texts import is_among
from tests.host_sim.frontends.web.comparison import holding
from tests.host_sim.frontends.web.playing import IN_A_GAME, button, press_slowly, standing
from tests.playing import FION_THREE, SWIMMING

pytestmark = pytest.mark.browser

AXE = Path(sys.prefix, "npm/node_modules/axe-core/axe.min.js")
LISTENING = """
globalThis.heard = [];
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  heard.push(...changes.flatMap((it) => [...it.addedNodes].map((node) => node.textContent)));
}).observe(document.querySelector("[aria-live]"), { childList: true }));
"""


def heard(tab):
    """The lines read out since it was last asked."""
    return "\n".join(tab.page.evaluate("heard.splice(0)")).split("\n")


def picture(tab):
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def test_the_screen_is_never_under_160_pixels_and_nothing_spills(open_tab):
    tab = open_tab(PC, before=holding(staged_save(SWIMMING, language="fr").pack()))
    tab.page.get_by_text("Pas de capteur").wait_for()
    zoomed = [(w // zoom, h // zoom) for w, h in [(1366, 650), (1920, 950)] for zoom in (2, 3, 4)]
    for width, height in [*zoomed, (280, 653), (280, 300), (360, 320), (412, 380), (422, 390)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.box("#screen")[2] >= 160, (width, height)
        out_of_reach = tab.page.evaluate("""
            [...document.querySelectorAll("main button:not(#describe), #screen")].filter((it) => {
              if (!it.checkVisibility()) return false;
              it.scrollIntoView({ block: "center" });
              const { left, right, top, bottom } = it.getBoundingClientRect();
              const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
              return left < 0 || right > innerWidth || !it.contains(found);
            }).map((it) => it.outerHTML)""")
        assert out_of_reach == [], (width, height)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


def test_forced_colours_and_automatic_dark_mode_leave_the_console_as_it_is(open_tab):
    tab = open_tab(before=IN_A_GAME)
    press_slowly(tab, "aa")
    tab.page.get_by_text("No motion sensor").wait_for()
    below_the_eyes = (20, round(tab.box(".bezel")[1]), 370, 664)
    usual = picture(tab).crop(below_the_eyes)
    tab.page.emulate_media(color_scheme="dark")
    tab.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert picture(tab).crop(below_the_eyes) == usual
    tab.page.emulate_media(forced_colors="active")
    assert picture(tab).crop(below_the_eyes) == usual


@pytest.mark.parametrize("device", [UPRIGHT, TELEVISION], ids=["phone", "PC"])
def test_axe_finds_nothing(open_tab, device):
    def violations():
        found = tab.page.evaluate("axe.run({ preload: false })")["violations"]
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    tab = open_tab(device, before=IN_A_GAME)
    tab.page.evaluate(AXE.read_text(encoding="utf-8"))
    press_slowly(tab, "aa")
    assert violations() == []
    button(tab, "Menu").click()
    tab.page.get_by_text("Licences", exact=True).click()
    assert violations() == []


def test_a_screen_reader_hears_the_dice_the_jumps_and_on_request_the_frogs(open_tab):
    tab = open_tab(PC, before=LISTENING + IN_A_GAME)
    press_slowly(tab, "aa")
    first, second = tab.console[-1].split()[-2:]
    assert f"Dice: {first}, {second}." in heard(tab)
    press_slowly(tab, "aa")
    frogs = standing(tab)["frogs"]
    frog = int(re.search(r": (\d)", tab.console[-1])[1])
    assert f"Yellow’s frog {frog} lands on cell {frogs[0][frog - 1]}." in heard(tab)
    for ask in (lambda: tab.page.keyboard.press("t"), lambda: button(tab, "Read").press("Enter")):
        ask()
        assert heard(tab)[-2:] == [
            f"Cells of {name}’s frogs 1 to 5: {', '.join(map(str, cells))}."
            for name, cells in zip(("Yellow", "Green"), frogs, strict=True)
        ]


def test_a_screen_reader_hears_the_eggs_and_the_stones(open_tab):
    save = staged_save(f"{FION_THREE}; stones 2 0 1")
    tab = open_tab(PC, before=LISTENING + holding(save.pack()))
    press_slowly(tab, "aaa")
    tab.wait(6000)
    fion, throw = [line.split()[1:] for line in tab.console if line.startswith(("fion", "throw"))]
    expected = {
        f"The fion is {fion[0]}.",
        f"Red throws {', '.join(throw[2])}.",
        f"Green’s eggs: {standing(tab)['eggs'][1]}.",
        "Yellow’s stones: 2.",
    }
    assert expected - set(heard(tab)) == set()
    while not is_among("fion:score hints", tab.texts()):
        heard(tab)
        tab.press("a")
    tab.wait(200)
    stones = zip(("Yellow", "Green", "Red"), standing(tab)["stones"], strict=True)
    assert {f"{name}’s stones: {count}." for name, count in stones} <= set(heard(tab))


def test_a_screen_reader_hears_each_name_with_its_score(open_tab):
    save = staged_save()
    save.wins[1], save.wins[8] = 12, 3
    tab = open_tab(PC, before=LISTENING + holding(save.pack()))
    press_slowly(tab, ["right", "up", "a", "down", "a", "a"])
    assert "■ Green 12 3" in heard(tab)


def test_the_self_test_has_no_figures_to_show(open_tab):
    tab = open_tab(PC)
    press_slowly(tab, ["right", "up", "a"])
    press_slowly(tab, ["down", "down", "a"])
    assert is_among("selftest:buttons", tab.texts())
    while not is_among("selftest:sound", tab.texts()):
        press_slowly(tab, "a")
    press_slowly(tab, "a")
    assert not is_among("selftest:figures heading", tab.texts())
    assert tab.console[-1].startswith("# Plouf ")


@pytest.mark.parametrize(
    ("script", "mistake"),
    [("delete globalThis.HTMLDialogElement", ""), ("", "class Newer { % }")],
    ids=["Safari 15.3", "unknown syntax"],
)
def test_an_old_browser_gets_a_sentence(browser, page_file, tmp_path, script, mistake):
    page = page_file.read_text(encoding="utf-8").replace("let isHalted", f"{mistake}\nlet isHalted")
    (tmp_path / "old.html").write_text(page, encoding="utf-8")
    with browser.new_context(**UPRIGHT) as context:
        tab = Tab(context, "")
        tab.page.add_init_script(script)
        tab.page.goto((tmp_path / "old.html").as_uri())
        assert tab.page.get_by_text("Safari must be 15.4").is_visible()
