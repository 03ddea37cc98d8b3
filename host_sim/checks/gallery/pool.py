"""The gallery's screens in a game of Pool Party, and after it."""

import struct

from engine import EASY, EXPERT, PERSON
from engine.save import LADDER_SECTION
from engine.settings import POOL_VIEW
from host_sim.checks.driving import CHOOSING, ROLLING, pick, wait_for
from host_sim.checks.gallery.staging import Screens, continued, staged_save
from host_sim.device import Device

_SIX = "game pool; players yellow green red orange blue purple"
CROWD = (
    f"{_SIX}; position 8,8,8,3,6/9,12,12,8,12/10,14,20,9,20/22,22,22,22,17/2,4,4,10,2"
    "/17,17,17,17,15"
)
NEARLY_WON = "game pool; players orange blue; position 5,5,5,5,22/9,12,12,11,12"
_THREATS = "game pool; players yellow red blue; position 4,4,2,4,3/17,17,17,17,14/20,1,9,12,9"
GIFT = "game pool; players purple orange; position 3,8,8,8,6/4,5,5,5,5"


def _turns(language: str) -> Screens:
    for view, prefix in enumerate(("", "round: ")):
        diving = staged_save(f"{_SIX}; 1 4: 1+4 2+1", language=language)
        crowd = staged_save(CROWD, language=language)
        diving.settings[POOL_VIEW] = crowd.settings[POOL_VIEW] = view
        with continued(diving, [4, 6]) as device:
            _press_and_choose(device)
            yield prefix + "dive", device
        with continued(crowd, [5, 1, 3, 3]) as device:
            _press_and_choose(device)
            device.press("up", "up")
            yield prefix + "one cell on", device
            device.press("down", "down", "right", "right")
            yield prefix + "push three", device
            device.press("a")
            device.wait(100)
            yield prefix + "hop", device
            wait_for(device, *CHOOSING)
            yield prefix + "second die", device
            device.press("a")
            wait_for(device, *ROLLING)
            yield prefix + "handed over", device
            _press_and_choose(device)
            device.press("left")
            yield prefix + "pass", device
            device.press("select")
            yield prefix + "coach", device
            device.press("start")
            yield "pause", device


def _situations(language: str) -> Screens:
    for name, record in (
        ("who is ahead", CROWD),
        ("who is ahead, at first", "game pool; players yellow green red"),
        ("who is ahead, of two", "game pool; players orange blue; position 5,6,7,8,3/9,1,15,20,12"),
    ):
        with continued(staged_save(record, language=language)) as device:
            device.press("select")
            yield name, device
    far = "game pool; players red blue green; position 3,8,8,3,6/15,5,4,5,5/16,1,1,2,1"
    with continued(staged_save(far, language=language), [6, 6]) as device:
        _press_and_choose(device)
        device.press("right")
        yield "long push", device
    with continued(staged_save(NEARLY_WON, [EXPERT, PERSON], language=language), [1, 2]) as device:
        device.wait(1300)
        yield "computer", device
    real_dice = staged_save(NEARLY_WON, [PERSON, EASY], real_dice=True, language=language)
    with continued(real_dice) as device:
        yield "real dice, blank", device
        device.press("up", "up", "up", "a", "down")
        yield "real dice", device
        device.press("a")
        yield "real dice entered", device
        wait_for(device, "pool_real_dice:roll for the computer", pressing="a")
        device.press("up", "a", "up", "a")
        yield "the computer's real dice", device
    with continued(staged_save(NEARLY_WON, language=language), accelerometer=False) as device:
        yield "no sensor", device


def _looking_around(language: str) -> Screens:
    with continued(staged_save(_THREATS, language=language), [1, 5]) as device:
        yield "a threat out of view", device
        device.set_button("b", True)
        device.wait(800)
        yield "the whole pool", device
        device.set_button("b", False)
        device.wait(400)
        device.press("right", "right")
        device.wait(400)
        yield "scrolled", device
        _press_and_choose(device)
        device.press("select")
        wait_for(device, *CHOOSING)
        yield "both jumps of a tip", device
        wait_for(device, *ROLLING, pressing="a")
        device.press("start")
        pick(device, "pause:undo")
        wait_for(device, *CHOOSING, *ROLLING)
        yield "undone", device


def _endings(language: str) -> Screens:
    save = staged_save(NEARLY_WON, [PERSON, EASY], language=language)
    save.sections[LADDER_SECTION] = struct.pack("<H", 2)
    with continued(save, [6, 1, 2, 2, 1, 1]) as device:
        _press_and_choose(device)
        device.press("right", "a")  # frog 5 by the difference, when the sum would win
        wait_for(device, "pool_shaken_dice:roll hints")
        _press_and_choose(device)
        device.press("select")
        yield "winning move", device
        wait_for(device, "pool_seldom:lined up", pressing="a")
        yield "lined up", device
        wait_for(device, "victory:play again")
        device.wait(1000)
        yield "victory", device
        pick(device, "pool_menus:review")
        yield "review", device
        device.press("a")
        yield "review: the move played", device
        wait_for(device, "pool_review:cost")
        yield "review: what it cost", device
        device.press("a", "select")
        yield "review: trying again", device
        wait_for(device, "pool_review:better", pressing="a")
        yield "review: better", device
        device.power_cycle()
        yield "title with a finished game", device
    with continued(staged_save(GIFT, language=language), [1, 2]) as device:
        _press_and_choose(device)
        yield "rival would win", device
        wait_for(device, "pool_seldom:lined up", pressing="a")
        yield "pushed into line", device
        wait_for(device, "victory:play again")
        yield "victory by a push", device
        pick(device, "pool_menus:review")
        device.press("right")
        yield "review without a fault", device


def _press_and_choose(device: Device) -> None:
    device.press("a")
    wait_for(device, *CHOOSING)


TOURS = (_turns, _situations, _looking_around, _endings)
