"""The gallery's screens in the shared menus, the troubles and the self-test."""

import struct

from engine import NORMAL, PERSON
from engine.save import LADDER_SECTION
from engine.save_search import COPY_MARK
from host_sim.checks.driving import pick, wait_for
from host_sim.checks.gallery.pool import CROWD, NEARLY_WON
from host_sim.checks.gallery.staging import Screens, continued, newer_save, staged_save
from host_sim.device import Device


def _title_and_side_pages(language: str) -> Screens:
    save = staged_save(CROWD, language=language)
    save.faces = [1204, 1187, 1230, 1172, 1219, 1196, 48, 61, 39, 52, 57, 45]
    save.wins = [12, 3, 7, 0, 1, 5, 21, 4, 6, 2, 3, 0, 1, 9]
    ladder = (12, 7, 2, 3, 8, 1, 4, 5, 1, 9, 0, 2, 0, 1, 0, 0, 3, 0, 0, 0, 0)
    save.sections[LADDER_SECTION] = struct.pack("<21H", *ladder)
    with Device(nvm=save.pack()) as device:
        yield "title with a game", device
        pick(device, "title:pool")
        yield "replace the game", device
        device.press("b")
        pick(device, "title:more")
        yield "more", device
        device.press("a")
        yield "settings", device
        device.press("b")
        pick(device, "title:scores")
        for page in ("ladder", "games won", "fair dice"):
            yield page, device
            device.press("a")
        for game, pages in (("pool", 6), ("fion", 5)):
            pick(device, "title:rules")
            yield "rules", device
            pick(device, "title:" + game)
            for number in range(1, pages + 1):
                yield f"{game} help {number}", device
                device.press("a")


def _set_up(language: str) -> Screens:
    with Device(nvm=staged_save(language=language).pack()) as device:
        yield "title", device
        device.press("a")
        yield "how many", device
        device.press(*["right"] * 4, "up", "right")
        yield "own line", device
        device.press("a")
        yield "colours", device
        device.press("a", "down", "right", "right", "down", "right", "down", "left")
        yield "who plays", device
        device.press("a")
        yield "who starts", device
        device.press("a")
        device.wait(200)
        yield "first turn", device
    with Device(nvm=staged_save(language=language).pack()) as device:
        device.press("down", "a", "down", "right")
        yield "fion how many", device
        device.press("a", "a", "a")
        yield "fion who starts", device


def _troubles(language: str) -> Screens:
    save = staged_save(NEARLY_WON, [PERSON, NORMAL], language=language)
    with continued(save) as device:
        device.battery_volts = 3.3
        wait_for(device, "common:low battery")
        yield "low battery", device
    with Device(nvm=save.pack() + save.pack()[:40]) as device:
        yield "torn save", device
    with Device(nvm=save.pack(), settings='PLOUF_RING_DIRECTION = "widdershins"') as device:
        yield "bad setting", device
    with Device(nvm=save.pack() + COPY_MARK) as device:
        yield "save chip", device
    with continued(save, [99]) as device:  # no die shows that
        wait_for(device, "troubles:not your fault", pressing="a")
        yield "fault", device
    if language == "en":  # the language is in the save that cannot be read
        with Device(nvm=save.pack()[:-1]) as device:
            yield "damaged save", device
        with Device(nvm=newer_save(save)) as device:
            yield "newer save", device


def _self_test(language: str) -> Screens:
    with Device(nvm=staged_save(language=language).pack(), held=["b"]) as device:
        device.press("up", "select")
        yield "test buttons", device
        device.press("a")
        device.shake()
        yield "test shake", device
        device.press("a")
        device.wait(3000)
        yield "test ring", device
        device.press("a")
        yield "test sound", device
        device.press("a")
        yield "test figures", device


TOURS = (_title_and_side_pages, _set_up, _troubles, _self_test)
