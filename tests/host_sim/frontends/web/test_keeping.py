"""Saves, tabs, hosts and memory."""

import base64
import json
from pathlib import Path

import pytest

from host_sim import circuitpython_api
from host_sim.checks.driving import FIRST_JUMP, sees
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.measures import memory_over_games
from host_sim.checks.web.tab import PC, UPRIGHT, Tab
from host_sim.formats.record_files import record_in
from host_sim.formats.saves import save_in
from host_sim.formats.texts import is_among
from host_sim.virtual.boards import BOARDS
from tests.host_sim.frontends.web.comparison import holding
from tests.host_sim.frontends.web.playing import (
    FULL,
    IN_A_GAME,
    continue_after_reloading,
    downloaded,
    press_slowly,
    reload,
    standing,
    storage,
)
from tests.playing import NEARLY_WON

pytestmark = pytest.mark.browser

BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); } })"""
LIST_NAMES = """
import json
from layer.pico import native_modules
names = []
for name, module in native_modules().items():
    names.append(name)
    for member in dir(module):
        names.append(name + "." + member)
        value = getattr(module, member)
        if isinstance(value, type) and member[0] != "_":
            names += [name + "." + member + "." + attribute for attribute in dir(value)]
print(json.dumps(names))
"""


def flash(tab):
    return tab.page.evaluate("localStorage['plouf.flash']")


def test_every_move_survives_a_reload(open_tab, site):
    tab = open_tab(url=site.url, before=IN_A_GAME)
    press_slowly(tab, "a")
    for _ in range(3):
        before = standing(tab)
        press_slowly(tab, "aaa")
        moved = standing(tab)
        tab.console.clear()
        tab.open(tab.page.url)
        press_slowly(tab, "a")
        assert standing(tab) == moved != before


def test_the_game_and_its_record_survive_a_closed_tab(open_tab):
    first = open_tab(before=IN_A_GAME)
    assert first.page.get_by_role("button", name="record").is_disabled()
    press_slowly(first, "aaaa")
    first.page.close()
    second = open_tab(beside=first)
    with second.page.expect_download() as download:
        second.page.get_by_role("button", name="record").tap()
    assert download.value.path().read_text(encoding="utf-8").splitlines() == first.console
    press_slowly(second, "a")
    assert standing(second) == standing(first)


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "frozen meanwhile"])
def test_a_second_tab_never_writes_over_the_first(open_tab, site, is_told):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation());"
    first = open_tab(url=site.url, before=("" if is_told else deaf) + IN_A_GAME)
    second = open_tab(url=site.url, beside=first)
    press_slowly(first, "aaaa")
    saved = flash(first)
    second.page.wait_for_function("it => localStorage['plouf.flash'] === it", arg=saved, polling=10)
    press_slowly(second, "" if is_told else "a")
    assert second.page.get_by_text("in another tab").is_visible()
    assert flash(second) == saved
    assert not first.page.get_by_text("in another tab").is_visible()
    press_slowly(first, "aaa")
    saved = flash(first)
    second.page.wait_for_function("it => localStorage['plouf.flash'] === it", arg=saved, polling=10)
    assert downloaded(second) == downloaded(first)

    with second.page.expect_navigation():
        second.page.get_by_role("button", name="Play here").tap()
    continue_after_reloading(second)
    assert standing(second) == standing(first)


@pytest.mark.parametrize("refusal", [BLOCKED, FULL], ids=["blocked", "full"])
def test_where_storage_is_refused_it_says_so_and_plays_on(open_tab, refusal):
    tab = open_tab(before=refusal)
    assert tab.page.get_by_text("will not save").is_visible()
    press_slowly(tab, "a" * 9)
    assert [line for line in tab.console if ": " in line]
    assert tab.page.get_by_role("button", name="record").is_enabled()
    press_slowly(tab, ["start"])
    assert "Pause" in tab.texts()


def test_the_tick_goes_while_storage_is_full_and_comes_back(open_tab):
    def has_tick():
        return any(colour == tick for _, colour in tab.screen().crop(corner).getcolors())

    tab = open_tab(before=IN_A_GAME)
    press_slowly(tab, "aa")
    corner = (13, 1, 22, 10)
    tick = max(
        (it for _, it in tab.screen().crop(corner).getcolors()), key=lambda it: it[1] - it[0]
    )
    tab.page.evaluate(f"() => {{ globalThis.setItem = Storage.prototype.setItem; {FULL} }}")
    press_slowly(tab, "aa")
    assert not has_tick()
    tab.page.evaluate("() => { Storage.prototype.setItem = setItem; }")
    press_slowly(tab, "aaa")
    assert has_tick()
    assert not tab.page.get_by_text("will not save").is_visible()
    left = standing(tab)
    reload(tab)
    press_slowly(tab, "a")
    assert standing(tab) == left


@pytest.mark.parametrize("opening", ["aaaaa", ["down", *"aaaaa"]], ids=["pool", "fion"])
def test_the_record_is_the_whole_game_across_reloads(open_tab, opening):
    def turns(lines):
        return [line for line in lines if ":" in line or line.startswith(("fion", "throw"))]

    tab, played = open_tab(), []
    press_slowly(tab, opening)
    for _ in range(3):
        press_slowly(tab, "aaaaa")
        played += turns(tab.console)
        reload(tab)
        press_slowly(tab, "a")
    record = downloaded(tab)
    assert len(played) > 3
    assert turns(record.splitlines()) == played
    assert record_in(record).summary() == standing(tab)


def test_what_release_1_1_stored_opens_whole(open_tab):
    """The file is `localStorage` after a game of each kind on that release's page, in French."""
    old = Path(__file__).with_name("storage-1.1.json").read_text(encoding="utf-8")
    tab = open_tab(before=f"if (!localStorage.length) Object.assign(localStorage, {old})")
    record = json.loads(old)["plouf.record"]
    assert downloaded(tab, "relevé") == record
    press_slowly(tab, "a")
    assert standing(tab) == record_in(record).summary()
    assert tab.console[-1] == record.splitlines()[-1]  # the dice on the table
    tab.console.clear()
    press_slowly(tab, "a")
    assert downloaded(tab, "relevé").splitlines() == record.splitlines() + tab.console
    before, after = (
        save_in(base64.b64decode(it["plouf.flash"]))[0] for it in (json.loads(old), storage(tab))
    )
    assert (after.settings, after.faces, after.wins) == (before.settings, before.faces, before.wins)
    assert after.game != before.game
    assert sum(after.wins) == 1


@pytest.mark.parametrize(
    ("content", "shown"),
    [("UGxvdWYC", "damaged"), ("not base64 é", "Pool Party"), ("AAAA" * 5000, "Pool Party")],
    ids=["a cut save", "not ours", "larger than the flash"],
)
def test_it_starts_whatever_the_storage_holds(open_tab, content, shown):
    tab = open_tab(before=f"localStorage['plouf.flash'] = '{content}'")
    assert shown in " ".join(tab.texts())


def test_a_fault_is_the_firmwares_to_recover_from(open_tab):
    tab = open_tab(PC, before=IN_A_GAME)
    tab.page.evaluate("probes.python.runPython('import random; random.randint = None')")
    press_slowly(tab, "aa")
    assert is_among("troubles:not your fault", tab.texts())
    assert "dice.py" in "".join(tab.console)


def test_without_a_valid_seed_the_dice_differ(open_tab):
    tabs = [open_tab(PC, query, before=IN_A_GAME) for query in ("", "?seed=six")]
    assert [tab.page.get_by_text("not a whole number").count() for tab in tabs] == [0, 1]
    dice = "Array.from({ length: 30 }, () => probes.python.pyimport('_page').randomBelow(6))"
    assert tabs[0].page.evaluate(dice) != tabs[1].page.evaluate(dice)


def test_a_browser_without_webassembly_is_told(browser, page_file):
    with browser.new_context(**UPRIGHT) as context:
        tab = Tab(context, "")
        tab.page.add_init_script("delete globalThis.WebAssembly")
        tab.page.goto(page_file.as_uri())
        tab.page.get_by_text("try a newer browser").wait_for()


def test_the_layer_offers_nothing_that_a_pico_lacks(open_tab):
    tab = open_tab()
    tab.page.evaluate("code => probes.python.runPython(code)", LIST_NAMES)
    tab.wait(100)
    names = json.loads(tab.console[-1])
    assert "displayio.TileGrid.flip_x" in names
    pico = BOARDS["pico"]
    assert set(circuitpython_api.beyond(pico.chip.family, names)) <= {
        f"board.{pin}" for pin in pico.pins
    }


def test_memory_stays_level_over_20_games(browser, page_file):
    after = memory_over_games(browser, page_file.as_uri(), 20)
    early, last = after[5], after[-1]
    assert last.webassembly_bytes == early.webassembly_bytes
    assert last.python_bytes < early.python_bytes + 8_000
    assert last.script_bytes < early.script_bytes + 400_000


def test_the_finished_games_record_stays_until_the_next_game_is_under_way(open_tab):
    def winners():
        return record_in(downloaded(tab)).summary()["winners"]

    tab = open_tab(UPRIGHT, "?seed=1", before=holding(staged_save(NEARLY_WON).pack()))
    for _ in range(200):
        if is_among("victory:play again", tab.texts()):
            break
        press_slowly(tab, ["select", "a"] if sees(tab, *FIRST_JUMP) else "a")
    assert is_among("victory:play again", tab.texts())
    tab.wait(3500)
    press_slowly(tab, "aaaa")
    tab.open(tab.page.url)
    press_slowly(tab, "a")
    assert winners()
    press_slowly(tab, "a" * 16)
    assert not winners()
