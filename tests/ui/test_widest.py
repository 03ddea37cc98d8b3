"""What the gallery does not show fits too: rare texts, the widest names and the largest numbers."""

import io
import struct
from itertools import product

import pytest

from engine import EASY, PERSON
from engine.save import LADDER_SECTION, PUZZLES_SECTION
from host_sim.checks.driving import pick, wait_for
from host_sim.checks.gallery.staging import staged_save
from host_sim.formats.texts import LANGUAGES, texts_of
from host_sim.generators.art.font import text_width
from host_sim.virtual.probe import Probe
from tests.playing import FION_THREE, GIFT, SCATTERED, SWIMMING, TWO
from tests.ui.tidiness import untidy

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
both_views = pytest.mark.parametrize("round_pool", [False, True], ids=["close-up", "round"])


class Rewording(Probe):
    """Puts other words under some keys, so that one screen can show any text."""

    def __init__(self, words):
        self._words = words

    def opened(self, path, file):
        for name, text in self._words.items():
            topic, _, key = name.partition(":")
            if path.endswith(f"/{topic}.txt"):
                start = f"{key} = ".encode()
                lines = [
                    start + f"{text}\n".encode() if it.startswith(start) else it for it in file
                ]
                file = io.BytesIO(b"".join(lines))
        return file


class Words:
    def __init__(self, language):
        self._texts = texts_of(language)
        self.name = widest(self.parts("common:names"))

    def __call__(self, name, *values):
        return self._texts[name].format(*values)

    def parts(self, name, *values):
        return [part.format(*values) for part in self._texts[name].split(" / ")]

    def names(self, start, end=""):
        return [name for name in self._texts if name.startswith(start) and name.endswith(end)]


def widest(texts):
    return max(texts, key=text_width)


@pytest.fixture
def words(language):
    return Words(language)


@pytest.fixture
def assert_fit(switch_on, language):
    def check(texts, in_place_of, record="", presses=(), **options):
        """Each text in turn, on the screen that the presses lead to."""
        faults = []
        for text in texts:
            save = staged_save(record, language=language)
            probe = Rewording({in_place_of: text})
            if record:
                device = switch_on(save, probe=probe, **options)
            else:
                device = switch_on(nvm=save.pack() + options.get("torn", b""), probe=probe)
            device.press(*presses)
            assert all(map(device.shows, text.split(" / "))), (text, device.texts())
            faults += untidy(device.labels())
            device.close()
        assert faults == []

    return check


@both_views
def test_reasons_news_and_pushes(assert_fit, words, round_pool):
    texts = [words(name, words.name) for name in words.names("pool_reasons:")]
    assert len(texts) == 15
    texts += [words(f"pool:{key}", words.name) for key in ("wins", "pushes", "last to play")]
    named = ("threat", "line waits", "lines up", "lines up, no win", "undone", "your line waits")
    texts += [words(f"pool:{key}", words.name) for key in named]
    texts += [words(name, words("pool:rivals", 5)) for name in words.names("pool:", " (many)")]
    texts += [words("pool:pushed your frogs", 2, words.name, "4,5")]  # a move pushes no more
    texts += [words("pool:pushed your frogs (one)", 1, words.name, 4)]
    texts += [words("pool:still to play", 4), words("pool:thinking")]
    assert (
        text_width(words("pool_seldom:pushed by", words.name)) <= 160
    )  # it has the screen's width
    assert_fit([widest(texts)], "pool:pushes", SCATTERED, "aa", dice=[1, 4], round_pool=round_pool)


@both_views
def test_the_notes_details_and_hints_beside_the_dice(assert_fit, words, round_pool):
    keys = (
        "pool_shaken_dice:shake",
        "pool_shaken_dice:button",
        "pool_real_dice:enter the dice",
        "pool_real_dice:roll for the computer",
        "pool_seldom:lined up",
        "pool:in a row",
    )
    notes = [words(key, 4) for key in keys]
    assert_fit([widest(notes)], "pool_shaken_dice:shake", SWIMMING, round_pool=round_pool)
    details = [words("pool:with a tick", jump) for jump in ("6+4=10", words("pool:pass"))]
    steering = ("a", "a", "select")
    assert_fit([widest(details)], "pool:with a tick", SWIMMING, steering, round_pool=round_pool)
    notes = [words("pool:then", 4)]
    assert_fit(notes, "pool_shaken_dice:shake", SWIMMING, round_pool=round_pool)
    suffix = ", round" * round_pool
    topics = ("pool:", "pool_shaken_dice:", "pool_real_dice:")
    names = [name for topic in topics for name in words.names(topic, " hints")]
    hints = [words((words.names(name + suffix) or [name])[0]) for name in names]
    assert_fit(hints, "pool_shaken_dice:roll hints" + suffix, SWIMMING, round_pool=round_pool)
    pushed = "game pool; players yellow green red; position 8,7,9,3,6/9,12,13,11,12/20,20,20,20,18"
    details = [words("pool:frogs pushed", 4), words("pool:frogs pushed (one)", 1, 4)]
    options = {"dice": [1, 4], "round_pool": round_pool}
    assert_fit(details, "pool:frogs pushed (one)", pushed, "a" * 7, **options)


def test_all_that_the_narrator_says_fits_its_two_lines(assert_fit, words):
    name, turns = words.name, words("pool_puzzles:with tenths", 10, 4)
    texts = [words(fault, name) for fault in words.names("pool_faults:")]
    texts += map(words, words.names("pool_lesson_mistakes:", ", again"))
    texts += [words(f"pool_lesson_mistakes:{key}") for key in ("one frog only", "wrong frog")]
    texts.append(words("pool_lesson:press to roll"))
    texts += [words("pool_review:better", 100)]
    texts += words.parts("pool_puzzles:aims", 144, name)
    for key, *values in (
        ("star",),
        ("not in line",),
        ("die to play",),
        ("weak block", name),
        ("slower", turns, turns),
        ("still wins", 10, name, 10),
        ("still wins (one)", 1, name, 0),
    ):
        texts.append(words(f"pool_puzzles:{key}", *values))
    assert_fit(texts, "pool_lesson:the aim", presses=("right", "a"))
    hints = [words(name) for name in words.names("pool_exercise:")]
    assert_fit([widest(hints)], "pool_exercise:next or back", presses=("right", "a"))


def test_who_is_ahead(assert_fit, words):
    texts = [words(f"pool_odds:{key}", 14) for key in ("while diving", "close race")]
    texts.append(words("pool_odds:leads", words.name, 14))
    six = "game pool; players yellow green red orange blue purple"
    assert_fit(texts, "pool_odds:while diving", six, ["select"])


def test_le_fions_calls_hints_and_chances(assert_fit, words):
    def in_any_wording(key, value):
        return [words(name, value) for name in words.names("fion", f":{key}")]

    named = ("roll the fion", "your throw", "your last egg", "your roll-off", "takes a stone")
    counted = ("catch-up", "tie", "roll-off", "roll-off (one)")
    calls = [call for key in named for call in in_any_wording(key, words.name)]
    calls += [call for key in counted for call in in_any_wording(key, 4)]
    calls.append(words("fion:your catch-up", words.name, 3))
    assert_fit([widest(calls)], "fion:roll the fion", FION_THREE)
    hints = [words(name) for name in words.names("fion:", " hints")]
    assert_fit([widest(hints)], "fion:shake hints", FION_THREE)
    chances = [words("fion:one in", 444), words("fion:almost no chance")]
    catch_up = f"{FION_THREE}; stones 1 0 0; round 3 0 1 2; catch-up 3"
    assert_fit([widest(chances)], "fion:one in", catch_up)


def test_notices_and_help_in_family_words(assert_fit, words):
    texts = [words(name) for name in words.names("store:")]
    texts += [words("troubles:damaged"), words("troubles:impossible game")]
    setting = ("PLOUF_RING_DIRECTION", "W" * 24, "GP18,GP19,GP17,GP20,GP21")
    texts += [words(f"troubles:{key}", *setting) for key in ("bad setting", "part left out")]
    assert_fit(texts, "troubles:earlier", torn=b"Plouf")
    pages = [words(name) for name in words.names("fion_help.family:")]
    assert_fit(pages, "fion_help:page 1", FION_THREE, ("start", "down", "a"))


def test_the_victory_and_the_reviews_verdicts(switch_on, language, words):
    longest = {
        name: " / ".join([widest(words.parts(name))] * len(words.parts(name)))
        for name in ("common:names", "pool_review:luck", "pool_review:skill", "pool_menus:levels")
    }
    for record in (GIFT, f"{TWO}; position 4,3,5,5,5/9,12,12,11,12"):
        save = staged_save(record, [PERSON, EASY], language=language)
        save.sections[LADDER_SECTION] = struct.pack("<H", 9)  # enough for a challenge
        device = switch_on(save, dice=[1, 2], probe=Rewording(longest))
        wait_for(device, "victory:play again", pressing="a")
        assert untidy(device.labels()) == []
        pick(device, "pool_menus:review")
        assert device.shows(widest(words.parts("pool_review:skill")))
        assert untidy(device.labels()) == []


def test_the_largest_scores_and_every_star(switch_on, language):
    save = staged_save(language=language)
    save.faces, save.wins = [99_999] * 6 + [4_444_444] * 6, [9999] * len(save.wins)
    save.sections = {LADDER_SECTION: struct.pack("<H", 9999) * 21, PUZZLES_SECTION: b"\xff" * 45}
    device = switch_on(nvm=save.pack())
    pick(device, "title:more")
    pick(device, "title:scores")
    for _ in range(3):
        assert untidy(device.labels()) == []
        device.press("a")
    pick(device, "title:puzzles")
    for _ in range(5):
        device.press("up", "up")
        assert untidy(device.labels()) == []


def test_every_value_of_every_setting_and_option(switch_on, language):
    device = switch_on(nvm=staged_save(language=language).pack())
    for game in ("title:pool", "title:fion"):
        pick(device, game)
        for _, button in product(range(3), ("right", "right", "down")):
            device.press(button)
            assert untidy(device.labels()) == []
        device.press("b")
    pick(device, "title:more")
    device.press("a", "down")
    for _ in range(sum(text.startswith("‹") for text in device.texts()) - 1):
        for button in ("left", "left", "left", "right", "right", "right", "right", "down"):
            device.press(button)
            assert untidy(device.labels()) == []
