"""Tones from a speaker behind an amplifier. DMA loops one wave, so nothing blocks."""

from __future__ import annotations

from array import array

from audiocore import RawSample
from audioio import AudioOut
from digitalio import DigitalInOut
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_WAVE = (0, 2, 3, 3, 3, 3, 3, 2, 0, -2, -3, -3, -3, -3, -3, -2)  # a square with soft corners
_MIDDLE = const(0x8000)
_QUIETEST = const(600)


class Speaker:
    def __init__(self, pin: Pin, enable: Pin) -> None:
        self.enable = DigitalInOut(enable)
        self.enable.switch_to_output(False)
        self.sound = AudioOut(pin)
        self.samples = array("H", [_MIDDLE] * len(_WAVE))
        self.sample = RawSample(self.samples)

    def set_volume(self, volume: int) -> None:
        """From 0, which also turns the amplifier off, to 4."""
        self.enable.value = volume > 0
        for index, height in enumerate(_WAVE):
            self.samples[index] = _MIDDLE + height * (_QUIETEST << volume)

    def tone(self, pitch: int) -> None:
        """Sound this many hertz until the next call. 0 is silence."""
        self.sound.stop()
        if pitch:
            self.sample.sample_rate = pitch * len(_WAVE)
            self.sound.play(self.sample, loop=True)
