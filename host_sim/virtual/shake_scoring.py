"""The firmware's shake detector on the model of its chip, with no game round it."""

from collections.abc import Sequence
from typing import Any

from hardware.accelerometer import Accelerometer
from hardware.shake import Shaker
from host_sim.virtual.clock import Clock
from host_sim.virtual.parts.hand import SAMPLE_US, Hand, Sample
from host_sim.virtual.parts.lis3dh import Lis3dh

SENSITIVITIES = {"low": 1, "normal": 2, "high": 3}

_FRAME_US = 33_000
_REST_BEFORE_US = 300_000
_REST_AFTER_US = 1_000_000


def count_rolls(motion: Sequence[Sample], sensitivity: str = "normal") -> int:
    """As in the fastest game, where the next roll is due the moment that the dice settle."""
    clock, hand = Clock(on_stall=lambda _stack: None), Hand()
    bus: Any = _Bus(Lis3dh(clock, hand))
    shaker = Shaker(Accelerometer(bus))
    shaker.sensitivity = SENSITIVITIES[sensitivity]
    shaker.listen(True)
    hand.play(motion, _REST_BEFORE_US)
    rolls, was_shaking = 0, False
    for now_us in range(0, _REST_BEFORE_US + len(motion) * SAMPLE_US + _REST_AFTER_US, _FRAME_US):
        clock.now_us = now_us
        is_shaking = shaker.shaking()
        if was_shaking and not is_shaking:
            rolls += 1
            shaker.listen(True)
        was_shaking = is_shaking
    return rolls + was_shaking


class _Bus:
    """What the firmware uses of an I2CDevice."""

    def __init__(self, chip: Lis3dh) -> None:
        self._chip = chip

    def __enter__(self) -> "_Bus":
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def write(self, buffer: bytes, *, start: int, end: int) -> None:
        self._chip.write(buffer[start:end])

    def write_then_readinto(self, register: bytes, buffer: bytearray, *, in_end: int) -> None:
        self._chip.write(register)
        buffer[:in_end] = self._chip.read(in_end)
