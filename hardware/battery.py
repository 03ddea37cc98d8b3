"""A LiPo's charge, from a pin that reads half its voltage."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

_FULL_SCALE_MV = const(6600)
_BARS_MV = (3500, 3700, 3900)
_MARGIN_MV = const(60)  # the voltage sags under load, and the gauge must not flicker with it


class Battery:
    def __init__(self, pin: AnalogIn) -> None:
        self.pin = pin
        self.millivolts = self._read()
        self.bars = len([least for least in _BARS_MV if self.millivolts >= least])  # 0 is low

    def measure(self) -> None:
        self.millivolts = (self.millivolts + self._read()) // 2
        while self.bars and self.millivolts < _BARS_MV[self.bars - 1]:
            self.bars -= 1
        while self.bars < len(_BARS_MV) and self.millivolts >= _BARS_MV[self.bars] + _MARGIN_MV:
            self.bars += 1

    def _read(self) -> int:
        return self.pin.value * _FULL_SCALE_MV >> 16
