"""Saves, tabs, hosts and memory."""

import functools
import http.server
import json
import threading

import pytest

from host_sim import circuitpython_api
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.measures import memory_over_games
from host_sim.checks.web.tab import PC, UPRIGHT, Tab
from host_sim.formats.record_files import record_in
from host_sim.formats.texts import is_among
from host_sim.virtual.boards import BOARDS
from tests.host_sim.frontends.web.comparison import holding
from tests.playing import NEARLY_WON, SWIMMING

pytestmark = pytest.mark.browser

IN_A_GAME = holding(staged_save(SWIMMING).pack())
BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); } })"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError'); }"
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


@pytest.fixture
def hosted(page_file):
    """The page's address on the plainest of static hosts."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=page_file.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/{page_file.name}"
        server.shutdown()


def press_slowly(tab, buttons):
    for button in buttons:
        tab.press(button)
        tab.wait(2500)


def standing(tab):
    return record_in("\n".join(tab.console[tab.console.index("game pool") :])).summary()


def flash(tab):
    return tab.page.evaluate("localStorage['plouf.flash']")


def test_every_move_survives_a_reload(open_tab, hosted):
    tab = open_tab(url=hosted, before=IN_A_GAME)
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
def test_a_second_tab_never_writes_over_the_first(open_tab, hosted, is_told):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation());"
    first = open_tab(url=hosted, before=("" if is_told else deaf) + IN_A_GAME)
    second = open_tab(url=hosted, beside=first)
    press_slowly(first, "aaaa")
    saved = flash(first)
    second.page.wait_for_function("it => localStorage['plouf.flash'] === it", arg=saved, polling=10)
    press_slowly(second, "aa")
    assert second.page.get_by_text("in another tab").is_visible()
    assert flash(second) == saved
    assert not first.page.get_by_text("in another tab").is_visible()

    with second.page.expect_navigation():
        second.page.get_by_role("button", name="Play here").tap()
    second.console.clear()
    second.wait_until_on()
    press_slowly(second, "a")
    assert standing(second) == standing(first)


@pytest.mark.parametrize("refusal", [BLOCKED, FULL], ids=["blocked", "full"])
def test_where_storage_is_refused_it_says_so_and_plays_on(open_tab, refusal):
    tab = open_tab(before=refusal)
    assert tab.page.get_by_text("will not save").is_visible()
    press_slowly(tab, "a" * 9)
    assert [line for line in tab.console if ": " in line]
    assert tab.page.get_by_role("button", name="record").is_enabled()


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
    tab.wait(1)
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
    def downloaded():
        with tab.page.expect_download() as download:
            tab.page.get_by_role("button", name="record").tap()
        return record_in(download.value.path().read_text(encoding="utf-8")).summary()

    tab = open_tab(UPRIGHT, "?seed=1", before=holding(staged_save(NEARLY_WON).pack()))
    for _ in range(200):
        if is_among("victory:play again", tab.texts()):
            break
        press_slowly(tab, ["select", "a"] if is_among("pool:first hints", tab.texts()) else "a")
    assert is_among("victory:play again", tab.texts())
    tab.wait(3500)
    press_slowly(tab, "aaaa")
    tab.open(tab.page.url)
    press_slowly(tab, "a")
    assert downloaded()["winners"]
    press_slowly(tab, "a" * 16)
    assert not downloaded()["winners"]
