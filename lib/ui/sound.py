"""Plays a tune one frame at a time. A tune is pairs of hertz (0 for a rest) and frames."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buzzer import Buzzer
    from hardware.speaker import Speaker

TICK = (1320, 1)
RATTLE = (620, 1, 0, 1, 930, 1, 470, 1, 0, 1, 780, 1)
CLACK = (350, 1, 260, 1)
HOP = (520, 1, 780, 1)
SPLASH = (1570, 1, 1050, 1, 620, 1, 330, 2, 440, 1, 660, 1)
CHIME = (1047, 2, 1319, 2, 1568, 5)
FANFARE = (523, 4, 659, 4, 784, 4, 1047, 7, 0, 1, 784, 4, 1047, 4, 0, 1, 1319, 14)


class Sound:
    def __init__(self, speaker: Speaker | Buzzer) -> None:
        self.speaker = speaker
        self.tune: tuple[int, ...] = ()
        self.index = self.frames = self.volume = 0

    def set_volume(self, volume: int) -> None:
        self.stop()
        self.volume = volume
        self.speaker.set_volume(volume)

    def play(self, tune: tuple[int, ...]) -> None:
        if self.volume:
            self.tune = tune
            self.index = self.frames = 0

    def stop(self) -> None:
        self.tune = ()
        self.speaker.tone(0)

    def update(self) -> None:
        if not self.tune:
            return
        if not self.frames:
            if self.index == len(self.tune):
                self.stop()
                return
            self.speaker.tone(self.tune[self.index])
            self.frames = self.tune[self.index + 1]
            self.index += 2
        self.frames -= 1
