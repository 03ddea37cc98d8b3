from functools import cache
from typing import NamedTuple

import pytest
from PIL import Image

from host_sim.checks.gallery.accepted import accepted
from host_sim.checks.gallery.sheets import contact_sheet
from host_sim.checks.gallery.tour import tour
from host_sim.formats.texts import LANGUAGES
from tests.ui.tidiness import untidy


class Shot(NamedTuple):
    name: str
    screen: Image.Image
    labels: list
    crash: str | None


def pixels(screens, name):
    return screens[name].tobytes() if name in screens else None


@cache
def shots(language):
    return [Shot(name, it.screen(), it.labels(), it.crash) for name, it in tour(language)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_tidy_and_says_what_a_does(language):
    for shot in shots(language):
        assert (shot.crash is not None) == (shot.name == "fault"), shot.crash
    faults = {shot.name: untidy(shot.labels) for shot in shots(language)}
    assert {name: found for name, found in faults.items() if found} == {}
    silent = [
        shot.name
        for shot in shots(language)
        # In a puzzle, the warning that the tip costs the star takes that place.
        if not any("Ⓐ" in it.text or {"Ⓔ", "★"} <= set(it.text) for it in shot.labels)
    ]
    where_a_waits = ("victory", "real dice, blank", "the whole pool")
    assert [name for name in silent if not any(it in name for it in where_a_waits)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_unchanged(language, tmp_path):
    old, new = accepted(language), {shot.name: shot.screen for shot in shots(language)}
    changed = [name for name in old | new if pixels(old, name) != pixels(new, name)]
    for name in changed:
        pair = {age: it[name] for age, it in (("old", old), ("new", new)) if name in it}
        contact_sheet(pair, 3).save(tmp_path / f"{name.replace(':', '')}.png")
    assert not changed, f"old and new are side by side in {tmp_path}; then: make accept-screens"
