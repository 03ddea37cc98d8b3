"""Exporting and importing the save."""

import base64
import json

import pytest

from host_sim.checks.gallery.staging import newer_save, staged_save
from tests.host_sim.frontends.web.comparison import holding
from tests.host_sim.frontends.web.playing import (
    FULL,
    IN_A_GAME,
    button,
    continue_after_reloading,
    downloaded,
    press_slowly,
    standing,
    storage,
)
from tests.playing import FION_THREE, SWIMMING

pytestmark = pytest.mark.browser

SAVE = staged_save(SWIMMING)


def file_of(flash, **changes):
    flash = base64.b64encode(flash).decode()
    fields = {"format": "Plouf save", "flash": flash, "record": "", "finished": ""}
    return json.dumps(fields | changes).encode()


def choose(tab, content):
    button(tab, "Menu").click()
    with tab.page.expect_file_chooser() as chooser:
        button(tab, "Import a save").click()
    chooser.value.set_files({"name": "save.json", "mimeType": "text/plain", "buffer": content})


def play_here(tab):
    with tab.page.expect_navigation():
        button(tab, "Play here").click()
    continue_after_reloading(tab)


@pytest.mark.parametrize("refusal", ["", FULL], ids=["stored", "never stored"])
def test_a_game_moves_to_another_phone_with_its_record(open_tab, refusal):
    old, new = open_tab(before=f"{IN_A_GAME}; {refusal}"), open_tab()
    press_slowly(old, "aaaaaaa")
    record = downloaded(old)
    button(old, "Menu").click()
    as_notepad_saves_it = downloaded(old, "Export").replace("\n", "\r\n").encode("utf-8-sig")
    choose(new, as_notepad_saves_it)
    play_here(new)
    assert standing(new) == standing(old)
    assert downloaded(new) == record


def test_importing_over_a_save_asks_first_and_can_be_undone(open_tab):
    tab = open_tab(before=holding(staged_save(FION_THREE).pack()))
    press_slowly(tab, "aaa")
    own_game, before = standing(tab), storage(tab)
    choose(tab, file_of(SAVE.pack()))
    button(tab, "Cancel").click()
    assert storage(tab) == before
    assert not button(tab, "Undo").is_visible()
    button(tab, "Close").click()

    choose(tab, file_of(SAVE.pack()))
    button(tab, "Replace").click()
    play_here(tab)
    assert standing(tab)["game"] == "pool"
    for game in ("fion", "pool", "fion"):  # an undo loses nothing either
        for name in ("Menu", "Undo the import", "Replace"):
            button(tab, name).click()
        play_here(tab)
        assert standing(tab)["game"] == game
    assert standing(tab) == own_game


def test_any_other_file_gets_a_message_and_changes_nothing(open_tab):
    tab = open_tab(before=IN_A_GAME)
    before, packed = storage(tab), SAVE.pack()
    for content, message in [
        (b"", "not a save"),
        (b"null", "not a save"),
        (b"game pool\nplayers yellow green\n", "not a save"),
        (file_of(packed)[:-9], "not a save"),
        (file_of(packed, record=5), "not a save"),
        (file_of(packed, record="#" * 1_000_000), "too large"),
        (file_of(packed[:-1]), "damaged"),
        (file_of(packed[:20] + b"?" + packed[21:]), "damaged"),
        (file_of(packed * 60), "damaged"),
        (file_of(newer_save(SAVE)), "newer Plouf"),
    ]:
        choose(tab, content)
        tab.page.get_by_text(message).wait_for()
        button(tab, "Close").click()
        assert storage(tab) == before


def test_an_import_that_does_not_fit_changes_nothing(open_tab):
    tab = open_tab(before=IN_A_GAME)
    tab.page.evaluate("localStorage.other = 'x'.repeat(5_000_000)")
    before = storage(tab)
    choose(tab, file_of(staged_save(FION_THREE).pack(), record="#" * 900_000))
    button(tab, "Replace").click()
    tab.page.get_by_text("will not store").wait_for()
    assert storage(tab) == before
