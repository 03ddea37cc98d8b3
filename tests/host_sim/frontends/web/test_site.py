"""The page as an app, served from a sub-path."""

import io
import time

import pytest
from PIL import Image

from host_sim.checks.driving import FIRST_JUMP
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web import other_browsers
from host_sim.formats.record_files import record_in
from host_sim.formats.texts import is_among
from tests.host_sim.frontends.web.comparison import holding
from tests.host_sim.frontends.web.playing import (
    IN_A_GAME,
    button,
    press_slowly,
    reload,
    standing,
)
from tests.playing import TWO

pytestmark = pytest.mark.browser

GREEN_WINS_WITH_2_AND_5 = f"{TWO}; position 3,15,20,1,17/9,9,9,7,4"  # as seed 1 first rolls
IS_KEPT = "navigator.serviceWorker.ready.then((it) => it.active.state)"
WATCHING_PERSIST = """
globalThis.asked = 0;
navigator.storage.persist = async () => ++asked > 0;
"""
INVITATION = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => { globalThis.wasPrompted = true; } }))"""
WAKE_LOCK = """
globalThis.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
};
"""


@pytest.fixture
def visited(open_tab, site):
    tab = open_tab(url=site.url, before=IN_A_GAME)
    tab.page.evaluate(IS_KEPT)
    return tab


def test_after_one_visit_it_opens_with_no_network(visited, site):
    press_slowly(visited, "aaaa")
    left = standing(visited)
    site.host.close()
    visited.devtools.send("Network.clearBrowserCache")
    for address in ("", "index.html", "?seed=2#top"):
        visited.console.clear()
        visited.open(site.url + address)
        press_slowly(visited, "a")
        assert standing(visited) == left


def test_a_new_version_comes_at_the_next_start_and_keeps_the_save(visited, site):
    def version():
        return visited.page.locator("#heading").text_content()

    reload(visited)
    press_slowly(visited, "aaaa")
    for name, old, new in [
        ("index.html", ">Plouf</h1>", ">Plouf 2</h1>"),
        ("service-worker.js", "3000", "3001"),
    ]:
        file = site.folder / name
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    visited.page.evaluate("""async () => {
        const taken = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done; });
        await (await navigator.serviceWorker.ready).update();
        await taken;
    }""")
    before = standing(visited)
    press_slowly(visited, "aaa")
    left = standing(visited)
    assert (version(), left != before) == ("Plouf", True)
    for _ in ("online", "offline"):
        reload(visited)
        press_slowly(visited, "a")
        assert (version(), standing(visited)) == ("Plouf 2", left)
        site.host.close()


def test_a_broken_upload_or_a_vanished_site_does_not_replace_the_app(visited, site):
    index = site.folder / "index.html"
    for content in (index.read_bytes()[:500_000], b"<html>For sale</html>"):
        index.write_bytes(content)
        reload(visited)
        assert is_among("title:continue", visited.texts())
    site.folder.rename(site.folder.with_name("moved"))
    reload(visited)
    assert is_among("title:continue", visited.texts())


def test_chromium_can_install_it(visited, site):
    errors = visited.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test's tab is
    found = visited.devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site.url
    for icon in found["manifest"]["icons"]:
        picture = Image.open(io.BytesIO(visited.page.request.get(icon["url"]).body()))
        assert icon["sizes"] == f"{picture.width}x{picture.height}"


def test_it_asks_for_persistent_storage_once_there_is_a_save(open_tab):
    tab = open_tab(before=WATCHING_PERSIST)
    assert tab.page.evaluate("asked") == 0
    press_slowly(tab, "a" * 7)
    assert tab.page.evaluate("asked") == 1
    button(tab, "Menu").click()
    assert tab.page.get_by_text("This browser keeps it").is_visible()


def test_installing_is_offered_between_games(visited):
    assert not button(visited, "to keep your save").is_visible()
    visited.page.evaluate(INVITATION)
    for name in ("to keep your save", "Install Plouf", "Close"):
        button(visited, name).click()
    assert visited.page.evaluate("wasPrompted")
    visited.page.evaluate(INVITATION)
    press_slowly(visited, "a")
    assert not button(visited, "to keep your save").is_visible()


@pytest.mark.parametrize("is_installed", [False, True])
def test_on_ios_it_explains_the_home_screen(open_tab, is_installed):
    tab = open_tab(before=f"{IN_A_GAME}; navigator.standalone = {str(is_installed).lower()}")
    assert button(tab, "to keep your save").is_visible() != is_installed
    button(tab, "Menu").click()
    assert tab.page.get_by_text("Add to Home Screen").is_visible() != is_installed


def test_the_phone_stays_awake_until_the_console_sleeps(open_tab):
    def locks_held():
        return tab.page.evaluate("locks.filter((it) => !it.released).length")

    tab = open_tab(before=WAKE_LOCK + IN_A_GAME)
    press_slowly(tab, "aa")
    assert locks_held() == 1
    tab.page.evaluate("locks.at(-1).release()")  # as a browser does when the page is hidden
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert locks_held() == 1
    while not tab.page.get_by_text("Asleep").is_visible():
        tab.wait(60_000)
    assert locks_held() == 0


@pytest.mark.parametrize("launch", [other_browsers.firefox, other_browsers.webkit])
def test_another_browser_plays_a_game_to_its_end_across_an_offline_start(launch, site):
    def texts():
        return browser.run("return document.getElementById('screen').ariaLabel").split("\n")

    def record():
        return browser.run("return localStorage['plouf.record'] ?? ''")

    def until(is_done, step=lambda: None):
        deadline = time.monotonic() + 60
        while not is_done():
            assert time.monotonic() < deadline, texts()
            step()
            time.sleep(0.4)

    def play_on():
        shown = texts()
        if any(is_among(name, shown) for name in FIRST_JUMP):
            browser.click("[data-control=select]")
        browser.click("[data-control=a]")

    def start():
        browser.open(f"{site.url}?seed=1")
        until(lambda: is_among("title:continue", texts()))
        browser.click("[data-control=a]")

    with launch() as browser:
        browser.open(site.host.url)
        browser.run(holding(staged_save(GREEN_WINS_WITH_2_AND_5).pack()))
        start()
        until(lambda: is_among("pool_shaken_dice:shake", texts()))
        browser.click("[data-control=shake]")
        until(lambda: "# rolled" in record())
        until(lambda: ":" in record(), play_on)
        assert browser.run(f"return {IS_KEPT}").startswith("activat")
        first_part = record()
        site.host.close()
        start()
        until(lambda: is_among("victory:play again", texts()), play_on)
        assert record().startswith(first_part)
        assert record_in(record()).summary()["winners"]
