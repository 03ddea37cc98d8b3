"""Every language is complete and well set, and its widest texts fit where they are shown."""

import ast
import re
import shutil
import string

import pytest

from engine import COLOURS
from engine.pool import faults, reasons
from engine.settings import ROWS
from host_sim import FIRMWARE_ROOT
from host_sim.deploy.firmware import board_ids, firmware_files, write_folder
from host_sim.formats.texts import FOLDER, LANGUAGES, texts_of
from host_sim.generators.art.font import glyphs
from tests.playing import choose, roll

FIRST = texts_of(LANGUAGES[0])
SOURCES = sorted((FIRMWARE_ROOT / "lib/ui").rglob("*.py"))
OF_SOME_LANGUAGES = {"settings:family words", "settings:family words choices"}
ASKERS = {"say": 0, "say_line": 0, "say_count": 0, "say_once": 1}  # and where each takes its key


def gaps(text):
    """For each of its parts, which values it takes."""
    return [
        sorted(name for _, name, _, _ in string.Formatter().parse(part) if name is not None)
        for part in text.split(" / ")
    ]


def key_of(name):
    return name.partition(":")[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_files_keys_and_gaps_of_the_first(language):
    def files(language):
        return {path.name for path in (FOLDER / language).iterdir() if ".family" not in path.name}

    texts = texts_of(language)
    assert files(language) == files(LANGUAGES[0])
    assert {name for name in texts if ".family" not in name} - OF_SOME_LANGUAGES == set(FIRST)
    for name in texts.keys() - OF_SOME_LANGUAGES:
        assert gaps(texts[name]) == gaps(FIRST[name.replace(".family", "")]), name
    has_family_words = any(".family" in name for name in texts)
    assert texts.keys() & OF_SOME_LANGUAGES == (OF_SOME_LANGUAGES if has_family_words else set())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_has_one_line_for_each_key_and_every_letter_has_a_glyph(language):
    for path in (FOLDER / language).iterdir():
        content = path.read_bytes().decode()
        assert content.endswith("\n"), path
        if path.stem == "safemode":
            assert content.isascii(), "CircuitPython's own font shows it"
        elif path.stem == "name":
            assert set(content.strip()) <= set(glyphs())
        else:
            keys, texts = zip(*(line.split(" = ", 1) for line in content.splitlines()), strict=True)
            assert len(set(keys)) == len(keys), path
            assert set(re.sub(r"\{\d?\}", "", "".join(texts))) <= set(glyphs()), path


def test_each_setting_has_a_word_for_each_of_its_values():
    for language in LANGUAGES:
        for key, choices, _ in ROWS:
            if f"settings:{key}" in texts_of(language) and key != "language":
                assert len(texts_of(language)[f"settings:{key} choices"].split(" / ")) == choices
    assert len(FIRST["common:names"].split(" / ")) == len(COLOURS)


def test_french_has_its_spaces_and_real_plurals():
    for name, text in texts_of("fr").items():
        assert not re.search(r"\S[!?;:%]", text), name
        assert "(s)" not in text, name


def test_english_and_the_french_family_words_are_fit_for_children():
    """The game keeps its title, which has a capital."""
    family = dict(texts_of("fr"))
    family |= {name.replace(".family", ""): it for name, it in family.items() if ".family" in name}
    for texts in (FIRST, family):
        assert [name for name, text in texts.items() if "fion" in text] == []
    assert "fion" in texts_of("fr")["fion:winning cry"]


def nodes_of_the_firmware():
    paths = [
        *SOURCES,
        FIRMWARE_ROOT / "engine/settings.py",
        FIRMWARE_ROOT / "engine/save_reader.py",
    ]
    paths += (FIRMWARE_ROOT / "hardware").rglob("*.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def spellings(node):
    """Patterns for the strings that an expression can give. What is computed is a `(.+)`."""
    match node:
        case ast.Constant(value=str(text)):
            return [re.escape(text)]
        case ast.IfExp(body=one, orelse=other):
            return spellings(one) + spellings(other)
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return [start + end for start in spellings(left) for end in spellings(right)]
        case ast.JoinedStr(values=parts):
            return ["".join(spellings(part)[0] for part in parts)]
    return ["(.+)"]


def test_every_key_that_the_firmware_asks_for_exists():
    keys, asked = {key_of(name) for name in FIRST}, []
    for node in nodes_of_the_firmware():
        function = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
        if function in ASKERS and not ast.unparse(node.func).endswith("panel.say"):
            asked += spellings(node.args[ASKERS[function]])
        if function == "say_count":
            asked += [key + re.escape(" (one)") for key in spellings(node.args[0])]
        if function == "show_hints":
            asked += [key + "( hints)?" for key in spellings(node.args[0])]
    assert len(asked) > 100
    assert [it for it in asked if not any(re.fullmatch(it, key) for key in keys)] == []
    assert all(f"reason {why}" in keys for why in range(reasons.LOSES + 1))
    assert all(f"fault {why}" in keys for why in range(faults.WEAKER + 1))


def test_every_key_is_asked_for():
    """It is written in the source, or made there of a number or of other such strings."""
    nodes = nodes_of_the_firmware()
    search = ast.parse((FIRMWARE_ROOT / "engine/save_search.py").read_text(encoding="utf-8"))
    written = {node.value for node in [*nodes, *ast.walk(search)] if isinstance(node, ast.Constant)}
    joins = [node for node in nodes if isinstance(node, ast.BinOp | ast.JoinedStr)]
    patterns = {it for node in joins for it in spellings(node) if it.count("(.+)") == 1} - {"(.+)"}

    def is_made(key):
        key = key.removesuffix(", round")
        found = [re.fullmatch(pattern, key) for pattern in patterns]
        return any(it and (it[1] in written or it[1].isdigit()) for it in found)

    names = [name for language in LANGUAGES for name in texts_of(language)]
    assert [name for name in names if not (key_of(name) in written or is_made(key_of(name)))] == []


def test_a_third_language_is_a_folder_and_its_name_in_a_list(switch_on, tmp_path):
    write_folder(firmware_files(board_ids()), tmp_path)
    texts = tmp_path / "lib/ui/texts"
    shutil.copytree(texts / "en", texts / "zz")
    (texts / "zz/name.txt").write_text("Deutsch\n")
    for path, old, new in (
        (texts / "__init__.py", '"fr")', '"fr", "zz")'),
        (texts / "zz/title.txt", "Learn", "Lernen"),
        (texts / "zz/pool_shaken_dice.txt", "Shake me!", "Los!"),
    ):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    device = switch_on(board="pico", firmware=tmp_path)
    device.press("select")
    assert device.shows("Ⓔ Deutsch")
    device.press("select")
    device.power_cycle()
    assert device.shows("Lernen")
    assert device.shows("Ⓔ English")
    device.press(*["a"] * 5)
    assert device.shows("Los!")
    roll(device)
    device.press("start")
    choose(device, "Settings")
    device.press("left")
    assert device.shows("‹ Français ›")
    device.press("right", "right")
    assert device.shows("‹ English ›")
