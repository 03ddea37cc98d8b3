from functools import cache
from typing import NamedTuple

import pytest
from PIL import Image

from host_sim.checks.gallery.fingerprints import accepted, fingerprint
from host_sim.checks.gallery.tour import tour
from host_sim.formats.texts import LANGUAGES
from tests.ui.tidiness import untidy


class Stop(NamedTuple):
    name: str
    screen: Image.Image
    labels: list
    crash: str | None


@cache
def stops(language):
    return [Stop(name, it.screen(), it.labels(), it.crash) for name, it in tour(language)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_tidy_and_says_what_a_does(language):
    for stop in stops(language):
        assert (stop.crash is not None) == (stop.name == "fault"), stop.crash
    faults = {stop.name: untidy(stop.labels) for stop in stops(language)}
    assert {name: found for name, found in faults.items() if found} == {}
    silent = [
        stop.name for stop in stops(language) if not any("Ⓐ" in it.text for it in stop.labels)
    ]
    assert [name for name in silent if "victory" not in name] == []  # where A waits


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_unchanged(language, tmp_path):
    expected = accepted()[language]
    screens = {stop.name: stop.screen for stop in stops(language)}
    seen = {name: fingerprint(screen) for name, screen in screens.items()}
    for name, screen in screens.items():
        if seen[name] != expected.get(name):
            screen.save(tmp_path / f"{name.replace(':', '')}.png")
    assert seen == expected, f"look in {tmp_path}, then: python -m host_sim.gallery --accept"
