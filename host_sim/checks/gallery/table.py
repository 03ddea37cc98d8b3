"""The gallery's states of the table, for the ring and for the large view."""

from collections.abc import Callable
from typing import Any

from engine import OWN_THROWS
from host_sim.checks.gallery.staging import Screens, continued, staged_save
from host_sim.device import Device
from host_sim.frontends.table_view import table as phases

DISC = 'PLOUF_RING_PIXELS = "60,48,40,32,24,16,12,8,1"'

_TWO = "game pool; players orange blue; position 5,5,5,16,22/20,12,12,2,7"
_SIX = (
    "game pool; players yellow green red orange blue purple; position 8,8,8,3,6/9,12,12,8,12"
    "/10,14,20,9,20/22,22,22,22,17/2,4,4,10,2/17,17,17,17,15"
)
_DIVING = "game pool; players yellow green red orange blue purple; 1 4: 1+4 2+1"
_THREE = "game fion; players yellow green red"
_FOUR = "game fion; players yellow purple red blue; stones 3 0 2 2; round 2 1 2 13 3"
_PATIENCE_MS = 20_000
_STEP_MS = 32
_RING_CATCHES_UP_MS = 200


def states(settings: str | None = None) -> Screens:
    """Each state's name, with the device that is in it until the next is asked for."""
    for part in (_two_frogs, _six_frogs, _three_chicks, _four_chicks):
        yield from part(settings)


def _two_frogs(settings: str | None) -> Screens:
    with continued(staged_save(_TWO), [5, 3], settings=settings) as device:
        yield "two: lines", device
        device.set_shaking(True)
        _reach(device, phases.SHAKING)
        yield "two: shake", device
        device.set_shaking(False)
        _reach(device, phases.CHOOSING)
        yield "two: roll", device
    nearly = staged_save("game pool; players orange blue; position 5,5,5,5,22/9,12,12,11,12")
    with continued(nearly, [6, 1], settings=settings) as device:
        yield "two: threat", device
        device.press("a")
        _reach(device, phases.CHOOSING)
        device.press("select")
        _press_until(device, lambda table: table["phase"] == phases.WON)
        device.wait(_RING_CATCHES_UP_MS)
        yield "two: win", device


def _six_frogs(settings: str | None) -> Screens:
    with continued(staged_save(_DIVING), [4, 6], settings=settings) as device:
        yield "six: whose turn", device
    with continued(staged_save(_SIX), [5, 1], settings=settings) as device:
        yield "six: threats", device
        device.press("a")
        _reach(device, phases.CHOOSING)
        device.press("up", "up", "down", "down", "right", "right")
        yield "six: choosing", device
        device.press("a")
        _reach(device, phases.MOVING)
        yield "six: jump", device
        _wait_until(device, lambda table: len(table["jumps"]) > 2)
        yield "six: push", device
        _press_until(device, lambda table: table["turn"] == 1)
        device.wait(600)
        yield "six: last move", device


def _three_chicks(settings: str | None) -> Screens:
    save, dice = staged_save(_THREE, options=OWN_THROWS), map(int, "3333261234566411")
    with continued(save, dice, settings=settings) as device:
        device.press("a")
        _reach(device, phases.ROLLED)
        yield "three: the fion", device
        _press_until(device, lambda table: table["turn"] == 1)
        device.wait(_RING_CATCHES_UP_MS)
        yield "three: whose throw", device
        _press_until(device, lambda table: table["turn"] == 2)
        _throw(device)
        yield "three: thrown", device
        _wait_until(device, lambda table: table["senders"] and abs(table["flight"]) == 4)
        yield "three: eggs travelling", device


def _four_chicks(settings: str | None) -> Screens:
    first_throw, catch_up = "2" + "55" + "1234561234565" + "446", "5" * 3 * 16
    dice = map(int, first_throw + catch_up + "2" + "22222" + "5" * 15)
    with continued(staged_save(_FOUR), dice, settings=settings) as device:
        _throw(device)
        yield "four: thrown", device
        _wait_until(device, lambda table: table["stones_left"] == 1)
        yield "four: stone", device
        _press_until(device, lambda table: table["phase"] == phases.SCORING)
        device.wait(_RING_CATCHES_UP_MS)
        yield "four: score", device
        _press_until(device, lambda table: table["phase"] == phases.WON)
        device.wait(_RING_CATCHES_UP_MS)
        yield "four: win", device


def _throw(device: Device) -> None:
    """With one press, since a second would skip the eggs' flight."""
    device.wait(_RING_CATCHES_UP_MS)
    device.press("a")
    _wait_until(device, lambda table: all(table["hands"]))


def _reach(device: Device, phase: int) -> None:
    _wait_until(device, lambda table: table["phase"] == phase)
    device.wait(_RING_CATCHES_UP_MS)


def _press_until(device: Device, is_there: Callable[[dict[str, Any]], object]) -> None:
    _wait_until(device, is_there, pressing="a")


def _wait_until(
    device: Device, is_there: Callable[[dict[str, Any]], object], pressing: str = ""
) -> None:
    for step in range(_PATIENCE_MS // _STEP_MS):
        if pressing:
            device.set_button(pressing, step % 8 < 2)
        device.wait(_STEP_MS)
        if is_there(device.tabletop()):
            if pressing:
                device.set_button(pressing, False)
            return
    raise TimeoutError(f"the table stays at {device.tabletop()}")
