"""What a player does on the page."""

from host_sim.checks.gallery.staging import staged_save
from host_sim.formats.record_files import record_in
from tests.host_sim.frontends.web.comparison import holding
from tests.playing import SWIMMING

IN_A_GAME = holding(staged_save(SWIMMING).pack())
FULL = "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError'); }"


def press_slowly(tab, buttons):
    for button in buttons:
        tab.press(button)
        tab.wait(2500)


def reload(tab):
    tab.console.clear()
    tab.open(tab.page.url)


def standing(tab):
    start = next(at for at, line in enumerate(tab.console) if line.startswith("game "))
    return record_in("\n".join(tab.console[start:])).summary()


def storage(tab):
    return tab.page.evaluate("({ ...localStorage })")


def button(tab, name):
    return tab.page.get_by_role("button", name=name)


def downloaded(tab, name="record"):
    """The file that this button gives."""
    with tab.page.expect_download() as download:
        button(tab, name).click()
    return download.value.path().read_text(encoding="utf-8")


def continue_after_reloading(tab):
    tab.console.clear()
    tab.wait_until_on()
    press_slowly(tab, "a")
