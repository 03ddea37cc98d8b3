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
_SILENCE = const(0x8000)
_QUIETEST = const(600)


class Speaker:
    def __init__(self, signal: Pin, enable: Pin) -> None:
        self._amplifier = DigitalInOut(enable)
        self._amplifier.switch_to_output(False)
        self._output = AudioOut(signal)
        self._wave = array("H", [_SILENCE] * len(_WAVE))
        self._sample = RawSample(self._wave)

    def set_volume(self, volume: int) -> None:
        """From 0, which also turns the amplifier off, to 4."""
        self._amplifier.value = volume > 0
        for index, height in enumerate(_WAVE):
            self._wave[index] = _SILENCE + height * (_QUIETEST << volume)

    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""
        self._output.stop()
        if hertz:
            self._sample.sample_rate = hertz * len(_WAVE)
            self._output.play(self._sample, loop=True)
