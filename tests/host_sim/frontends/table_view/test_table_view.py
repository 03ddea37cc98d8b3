"""The large view, of what the real firmware puts on the tabletop."""

import json
import re
import runpy

import pytest

from host_sim import FIRMWARE_ROOT
from host_sim.checks.gallery.table import states
from host_sim.formats.texts import LANGUAGES
from host_sim.frontends import table_view
from host_sim.frontends.table_view import colours, painter
from host_sim.frontends.table_view import table as phases
from host_sim.frontends.table_view.words import words_of

YELLOW, GREEN, RED, ORANGE, BLUE, PURPLE = colours.INKS


@pytest.fixture(scope="module")
def tables():
    return {name: device.tabletop() for name, device in states()}


def shapes(table, language="en", now_ms=0):
    return table_view.foreground(table, words_of(language), now_ms)


def said(table, language="en"):
    return " ".join(shape[-1] for shape in shapes(table, language) if shape[0] == "text")


def test_it_has_the_firmwares_phases_and_colours():
    firmware = runpy.run_path(str(FIRMWARE_ROOT / "lib/ui/tabletop.py"))
    numbers = {name: it for name, it in firmware.items() if name.isupper() and type(it) is int}
    assert {name: getattr(phases, name) for name in numbers} == numbers
    inks = runpy.run_path(str(FIRMWARE_ROOT / "lib/ui/colours.py"))["INKS"]
    assert tuple(f"#{ink:06x}" for ink in inks) == colours.INKS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_state_is_another_picture_in_the_documented_shapes(tables, language):
    path, number = r"\d+,\[(\[-?\d+,-?\d+\],?)+\]", r"-?\d+"
    documented = re.compile(
        rf'\["(ellipse",C(,{number}){{4}}|(line|polygon)",C,{path}|text",C(,{number}){{4}},".+")\]'
    )
    pictures = {tuple(shapes(table, language)) for table in tables.values()}
    assert len(pictures) == len(tables)
    backdrops = [table_view.backdrop(game) for game in ("", "pool", "fion")]
    for shape in set().union(*pictures, *backdrops):
        text = re.sub(r'"#[0-9a-f]{6}"', "C", json.dumps(shape, separators=(",", ":")))
        assert documented.fullmatch(text)


@pytest.mark.parametrize(
    ("state", "language", "words"),
    [
        ("two: lines", "en", "Orange ? ?"),
        ("two: roll", "en", "Orange"),
        ("two: threat", "en", "Orange ? ? Blue could win next!"),
        ("two: win", "fr", "Orange gagne !"),
        ("six: threats", "en", "Yellow ? ? 3 rivals could win!"),
        ("six: push", "fr", "Jaune Pousse Vert, Rouge"),
        ("three: whose throw", "en", "Yellow Green Red Green, throw your eggs!"),
        ("four: stone", "fr", "Jaune Violet Rouge Bleu Dans le nid !"),
        ("four: win", "en", "Yellow Purple Red Blue Yellow wins!"),
    ],
)
def test_it_says_what_is_going_on(tables, state, language, words):
    assert said(tables[state], language) == words


def test_frogs_are_painted_at_their_angles(tables):
    """Orange has three frogs on ray 5, at 60 degrees, and Blue two on ray 12."""
    picture = painter.picture(tables["two: lines"], "en", 1200)

    def chin(x, y):
        return "#{:02x}{:02x}{:02x}".format(*picture.getpixel((x, y + 12)))

    assert [chin(600, 364), chin(644, 339), chin(690, 312)] == [ORANGE] * 3
    assert [chin(509, 664), chin(523, 716)] == [BLUE] * 2
    assert chin(738, 285) in (colours.DEEP, colours.SHALLOW)


def test_each_colour_has_its_own_shape(tables):
    """Without their colours, the six winners' pictures still differ."""
    wins = [tables["two: win"] | {"colours": [ink, 0]} for ink in range(6)]
    drawn = {tuple(shape[2:] for shape in shapes(win) if shape[0] != "text") for win in wins}
    assert len(drawn) == 6


def test_only_a_shake_and_a_cheer_move(tables):
    moving = {name for name, it in tables.items() if shapes(it) != shapes(it, now_ms=250)}
    assert moving == {"two: shake", "two: win", "four: stone", "four: win"}
    assert moving == {name for name, it in tables.items() if table_view.beat(it, 250)}


@pytest.mark.parametrize("table", [{}, {"game": ""}, {"game": "of a later release"}])
def test_without_a_game_there_is_only_the_backdrop(table):
    assert (table_view.game_of(table), shapes(table)) == ("", [])
