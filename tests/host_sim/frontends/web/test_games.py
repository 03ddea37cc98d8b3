"""With the same presses and dice, the page shows and prints what the simulator does."""

import random

import pytest

from engine import EASY, EXPERT, NORMAL, PERSON
from engine.settings import POOL_VIEW
from host_sim.checks.driving import pick, sees
from host_sim.checks.gallery.pool import CROWD
from host_sim.checks.gallery.staging import staged_save
from host_sim.checks.web.tab import PC, SIDEWAYS, UPRIGHT
from host_sim.formats.record_files import record_in
from host_sim.frontends.web.document import first_save
from tests.host_sim.frontends.web.twins import Twins, holding

pytestmark = pytest.mark.browser

PC_WITH_TOUCH = PC | {"has_touch": True}


def play_to_the_end(twins, by_shaking):
    shakes = 0
    while not sees(twins, "victory:play again"):
        assert twins.actions < 1000
        if sees(twins, "pool:first hints"):
            twins.press("select", "a")  # the coach's move
        elif by_shaking and sees(twins, "pool:shake", "fion:shake hints"):
            printed = len(twins.console)
            twins.shake()
            shakes += len(twins.console) > printed
        else:
            twins.press("a")
    assert (shakes > 3) == by_shaking
    with twins.tab.page.expect_download() as download:
        twins.tab.page.get_by_role("button", name="Download the game’s record").click()
    record = download.value.path().read_text(encoding="utf-8")
    assert record == twins.records()[-1]
    assert record_in(record).match().winners()
    assert twins.part_of_pictures_shared() > 0.98
    assert twins.tab.screen() == twins.screen()
    assert twins.tab.texts() == twins.texts()


@pytest.mark.parametrize(
    ("device", "by_shaking"),
    [(UPRIGHT, True), (PC_WITH_TOUCH, False)],
    ids=["shaken phone", "touched PC"],
)
def test_pool_party(open_tab, device, by_shaking):
    with Twins(open_tab(device), first_save("en")) as twins:
        twins.press(*"aaaaa")
        play_to_the_end(twins, by_shaking)


@pytest.mark.parametrize(
    ("device", "by_shaking"),
    [(SIDEWAYS, False), (PC, True)],
    ids=["touched phone", "shaken PC"],
)
def test_le_fion_de_poule(open_tab, device, by_shaking):
    with Twins(open_tab(device), first_save("en")) as twins:
        pick(twins, "title:fion")
        twins.press("up", "right")  # five stones
        play_to_the_end(twins, by_shaking)


def test_six_players_in_the_round_pool_with_every_level_of_computer(open_tab):
    save = staged_save(CROWD, [PERSON, EASY, NORMAL, EXPERT, PERSON, EXPERT], language="fr")
    save.settings[POOL_VIEW] = 1
    with Twins(open_tab(PC, "?seed=7", before=holding(save.pack())), save.pack(), seed=7) as twins:
        twins.press("a", "select", "b", "a", "down", "right", "a", "start", "a", *"aaaaaa")
        assert twins.part_of_pictures_shared() > 0.98


@pytest.mark.parametrize("page", ["title:lesson", "title:puzzles", "title:rules", "title:more"])
def test_any_presses_in_the_side_pages(open_tab, page):
    buttons = ["a"] * 5 + ["up", "down", "left", "right", "select", "b"]
    with Twins(open_tab(PC), first_save("en")) as twins:
        pick(twins, page)
        twins.press(*random.Random(page).choices(buttons, k=16))


@pytest.mark.parametrize("seed", [0, -5, 2**32, 10**30])
def test_a_seed_rolls_the_simulators_dice(open_tab, seed):
    with Twins(open_tab(PC, f"?seed={seed}"), first_save("en"), seed) as twins:
        twins.press(*"aaaaaaaaa")
        assert sum(line.startswith("# rolled") for line in twins.console) > 1
