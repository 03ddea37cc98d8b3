"""The gallery's screens in Le Fion de Poule."""

from engine import OWN_THROWS
from engine.settings import FAMILY_WORDS
from host_sim.checks.driving import wait_for
from host_sim.checks.gallery.staging import Screens, continued, staged_save
from host_sim.device import Device

_THREE = "game fion; players yellow green red"
_FOUR = "game fion; players yellow purple red orange"


def _a_round(language: str) -> Screens:
    with continued(staged_save(_THREE, language=language), _dice("3 33326 12345 66411")) as device:
        yield "roll the fion", device
        _throw(device, "opening cry")
        yield "opening cry", device
        wait_for(device, "fion:shake hints")
        yield "call-out", device
        device.press("a")
        device.wait(700)
        yield "thrown", device
        wait_for(device, "fion:shake hints")
        yield "the last throw stays", device
    one_by_one = staged_save(f"{_FOUR}; fion 3", language=language, options=OWN_THROWS)
    with continued(one_by_one, _dice("33326 12345")) as device:
        _throw(device, "watch hints")
        wait_for(device, "fion:shake hints")
        yield "one by one", device


def _endings(language: str) -> Screens:
    crowded = staged_save(f"{_FOUR}; stones 1 0 2 1; round 6 1 17 1 1", language=language)
    with continued(crowded, _dice("5 12342342342342346 1 5 " + "2" * 99)) as device:
        device.press("a")
        device.wait(700)
        yield "crowded", device
        wait_for(device, "fion:winning cry")
        yield "winning cry", device
        wait_for(device, "fion:shake hints")
        yield "catch-up", device
        wait_for(device, "fion:round over hints", pressing="a")
        yield "round over", device
        device.press("a")
        yield "score", device
    last = staged_save(f"{_FOUR}; stones 3 2 2 1; round 2 1 1 1 3", language=language)
    last.settings[FAMILY_WORDS] = 1
    with continued(last, _dice("5 2 2 555 6 4")) as device:
        device.press("a")
        wait_for(device, "fion:winning cry", "fion.family:winning cry")
        yield "two finish, in family words", device
        wait_for(device, "fion:tie")
        yield "a tie", device
        device.press("a")
        yield "roll-off", device
        wait_for(device, "fion:final score", pressing="a")
        yield "final score", device
        device.press("a")
        device.wait(600)
        yield "shared victory", device


def _rare_endings(language: str) -> Screens:
    four = staged_save(f"{_FOUR}; round 2 1 1 1 1", language=language)
    with continued(four, _dice("2 2 2 2")) as device:
        _throw(device, "winning cry")
        yield "four finish", device
    three = staged_save(f"{_THREE}; stones 2 2 2; round 2 1 1 1", language=language)
    with continued(three, _dice("2 2 2")) as device:
        _throw(device, "winning cry")
        yield "three finish", device
        wait_for(device, "fion_menus:nobody lost", pressing="a")
        device.wait(600)
        yield "victory of all", device
    tied = f"{_FOUR}; stones 2 2 2 1; round 2 1 1 1 3"
    save = staged_save(tied, language=language, options=OWN_THROWS)
    with continued(save, _dice("2 2 2 555 6 4")) as device:
        wait_for(device, "fion:your roll-off", pressing="a")
        _throw(device, "watch hints")
        wait_for(device, "fion:shake hints")
        yield "roll-off, one by one", device


def _throw(device: Device, key: str) -> None:
    device.press("a")
    wait_for(device, "fion:" + key)


def _dice(digits: str) -> list[int]:
    return [int(digit) for digit in digits if digit.isdigit()]


TOURS = (_a_round, _endings, _rare_endings)
