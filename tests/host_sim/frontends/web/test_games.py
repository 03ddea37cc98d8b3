"""With the same presses and dice, the page shows and prints what the simulator does."""

import random

import pytest

from engine import EASY, EXPERT, NORMAL, PERSON
from engine.settings import POOL_VIEW
from host_sim.checks.driving import FIRST_JUMP, pick, sees
from host_sim.checks.gallery.pool import CROWD
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.tab import PC, SIDEWAYS, UPRIGHT
from host_sim.formats.record_files import record_in
from host_sim.frontends.web.document import first_save
from tests.host_sim.frontends.web.comparison import Comparison, holding

pytestmark = pytest.mark.browser

PC_WITH_TOUCH = PC | {"has_touch": True}


def play_to_the_end(both, by_shaking):
    shakes = 0
    while not sees(both, "victory:play again"):
        assert both.actions < 1000
        if sees(both, *FIRST_JUMP):
            both.press("select", "a")  # the coach's move
        elif by_shaking and sees(both, "pool_shaken_dice:shake", "fion:shake hints"):
            printed = len(both.console)
            both.shake()
            shakes += len(both.console) > printed
        else:
            both.press("a")
    assert (shakes > 3) == by_shaking
    with both.tab.page.expect_download() as download:
        both.tab.page.get_by_role("button", name="Download the game’s record").click()
    record = download.value.path().read_text(encoding="utf-8")
    assert record == both.records()[-1]
    assert record_in(record).match().winners()
    assert both.part_of_pictures_shared() > 0.98
    assert both.tab.screen() == both.screen()
    assert both.tab.texts() == both.texts()


@pytest.mark.parametrize(
    ("device", "by_shaking"),
    [(UPRIGHT, True), (PC_WITH_TOUCH, False)],
    ids=["shaken phone", "touched PC"],
)
def test_pool_party(open_tab, device, by_shaking):
    with Comparison(open_tab(device), first_save("en")) as both:
        both.press(*"aaaaa")
        play_to_the_end(both, by_shaking)


@pytest.mark.parametrize(
    ("device", "by_shaking"),
    [(SIDEWAYS, False), (PC, True)],
    ids=["touched phone", "shaken PC"],
)
def test_le_fion_de_poule(open_tab, device, by_shaking):
    with Comparison(open_tab(device), first_save("en")) as both:
        pick(both, "title:fion")
        both.press("up", "right")  # five stones
        play_to_the_end(both, by_shaking)


def test_six_players_in_the_round_pool_with_every_level_of_computer(open_tab):
    save = staged_save(CROWD, [PERSON, EASY, NORMAL, EXPERT, PERSON, EXPERT], language="fr")
    save.settings[POOL_VIEW] = 1
    with Comparison(
        open_tab(PC, "?seed=7", before=holding(save.pack())), save.pack(), seed=7
    ) as both:
        both.press("a", "select", "b", "a", "down", "right", "a", "start", "a", *"aaaaaa")
        assert both.part_of_pictures_shared() > 0.98


@pytest.mark.parametrize("page", ["title:lesson", "title:puzzles", "title:rules", "title:more"])
def test_any_presses_in_the_side_pages(open_tab, page):
    buttons = ["a"] * 5 + ["up", "down", "left", "right", "select", "b"]
    with Comparison(open_tab(PC), first_save("en")) as both:
        pick(both, page)
        both.press(*random.Random(page).choices(buttons, k=16))


@pytest.mark.parametrize("seed", [0, -5, 2**32, 10**30])
def test_a_seed_rolls_the_simulators_dice(open_tab, seed):
    with Comparison(open_tab(PC, f"?seed={seed}"), first_save("en"), seed) as both:
        both.press(*"aaaaaaaaa")
        assert sum(line.startswith("# rolled") for line in both.console) > 1
