"""Plays a tune one frame at a time. A tune is pairs of hertz (0 for a rest) and frames."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.parts import AnySpeaker

TICK = (1320, 1)
RATTLE = (620, 1, 0, 1, 930, 1, 470, 1, 0, 1, 780, 1)
CLACK = (350, 1, 260, 1)
HOP = (520, 1, 780, 1)
SPLASH = (1570, 1, 1050, 1, 620, 1, 330, 2, 440, 1, 660, 1)
CHIME = (1047, 2, 1319, 2, 1568, 5)
FANFARE = (523, 4, 659, 4, 784, 4, 1047, 7, 0, 1, 784, 4, 1047, 4, 0, 1, 1319, 14)


class Sound:
    def __init__(self, speaker: AnySpeaker) -> None:
        self._speaker = speaker
        self._volume = 0
        self._tune: tuple[int, ...] = ()
        self._next_note = 0
        self._frames_left = 0  # of the note that sounds

    def set_volume(self, volume: int) -> None:
        self.stop()
        self._volume = volume
        self._speaker.set_volume(volume)

    def play(self, tune: tuple[int, ...]) -> None:
        if self._volume:
            self._tune = tune
            self._next_note = self._frames_left = 0

    def stop(self) -> None:
        self._tune = ()
        self._speaker.tone(0)

    def end_note(self) -> None:
        """The tune goes on with its next note."""
        self._speaker.tone(0)

    def update(self) -> None:
        if not self._tune:
            return
        if not self._frames_left:
            if self._next_note == len(self._tune):
                self.stop()
                return
            self._speaker.tone(self._tune[self._next_note])
            self._frames_left = self._tune[self._next_note + 1]
            self._next_note += 2
        self._frames_left -= 1
