"""Plays the device's tones, if the computer has a sound device."""

import numpy as np
import pygame

RATE_HZ = 44_100

_AUDIBLE_HZ = (20, 12_000)
_LOOP_SECONDS = 0.1
_FULL_LEVEL = 9000
_FADE_MS = 4  # an abrupt start or stop would click


class Sound:
    def __init__(self) -> None:
        self._tone = (0.0, 0.0)
        self._playing: pygame.mixer.Sound | None = None

    def follow(self, tone: tuple[float, float]) -> None:
        if tone == self._tone or not pygame.mixer.get_init():
            return
        self._tone = hz, loudness = tone
        if self._playing:
            self._playing.fadeout(_FADE_MS)
            self._playing = None
        if _AUDIBLE_HZ[0] <= hz <= _AUDIBLE_HZ[1]:
            self._playing = pygame.mixer.Sound(buffer=wave(hz, loudness))
            self._playing.play(loops=-1, fade_ms=_FADE_MS)


def wave(hz: float, loudness: float) -> bytes:
    """Whole periods of a softened square wave, so that it loops without a seam."""
    periods = max(1, round(hz * _LOOP_SECONDS))
    phase = np.linspace(0, 2 * np.pi * periods, round(periods * RATE_HZ / hz), endpoint=False)
    levels = np.tanh(2 * np.sin(phase)) * _FULL_LEVEL * loudness
    return bytes(levels.astype(np.int16).tobytes())
