"""Tones from a passive buzzer, with the same methods as `Speaker`."""

from __future__ import annotations

from pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_DUTY_CYCLES = (0, 0x0400, 0x1000, 0x3000, 0x8000)


class Buzzer:
    def __init__(self, pin: Pin) -> None:
        self.output = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)
        self.duty_cycle = 0

    def set_volume(self, volume: int) -> None:
        self.duty_cycle = _DUTY_CYCLES[volume]

    def tone(self, pitch: int) -> None:
        if pitch:
            self.output.frequency = pitch
        self.output.duty_cycle = self.duty_cycle if pitch else 0
