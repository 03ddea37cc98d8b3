"""Does everything both to the simulator and to the page, and compares them after each action."""

import base64
import random
import zlib

from host_sim.device import Device
from host_sim.virtual.motions import typical_shake
from host_sim.virtual.parts.hand import AT_REST

_FRAME_MS = 32
_STILL_MS = 1500  # longer than any pause in an animation


def holding(save):
    """A script that gives a browser this save."""
    return f"localStorage['plouf.flash'] ??= '{base64.b64encode(save).decode()}'"


def _checksum(screen):
    return zlib.crc32(screen.convert("RGBA").tobytes())


class Comparison:
    """An action ends when nothing new is drawn, so that neither is caught in mid-hop.

    What it has not itself, such as `texts`, is the simulator's, so `driving` can work it.
    """

    def __init__(self, tab, save, seed=1):
        self.tab = tab
        self.device = Device("pico", nvm=save, seed=seed)
        self.actions = 0
        self._in_simulator, self._in_page = set(), []  # every picture, animations included
        self._recent_pictures, self._recent_rings = set(), set()
        self._hand = random.Random(0)
        self._frames_seen = self._changed_at_ms = 0
        self.device.watch(_FRAME_MS, self._sample)
        self._settle()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.device.close()

    def __getattr__(self, observation):
        return getattr(self.device, observation)

    def press(self, *buttons):
        for button in buttons:
            self.device.press(button)
            self.tab.press(button)
            self._settle()

    def shake(self):
        motion = [*typical_shake(self._hand), *[AT_REST] * 4]
        self.device.move(motion)
        self.tab.move(motion)
        self._settle()

    def wait(self, ms):
        self.device.wait(ms)
        self.tab.wait(ms)

    def part_of_pictures_shared(self):
        """Not quite 1 with shakes, which a phone samples at another rate."""
        return len(self._in_simulator.intersection(self._in_page)) / len(self._in_simulator)

    def _sample(self):
        device = self.device
        self._recent_rings.add(tuple(device.ring()))
        seen, self._frames_seen = self._frames_seen, len(device.frames)
        if any(frame.pixels for frame in device.frames[seen:]):
            picture = _checksum(device.screen())
            if picture not in self._recent_pictures:
                self._changed_at_ms = device.now_ms
                self._recent_rings = {tuple(device.ring())}
            self._recent_pictures.add(picture)
            self._in_simulator.add(picture)

    def _settle(self):
        device = self.device
        start_ms = self._changed_at_ms = device.now_ms
        self._recent_pictures, self._recent_rings = set(), set()
        while device.now_ms < self._changed_at_ms + _STILL_MS:
            device.wait(self._changed_at_ms + _STILL_MS - device.now_ms)
        self.tab.wait(device.now_ms - start_ms)
        self._compare()
        self.actions += 1

    def _compare(self):
        device, tab = self.device, self.tab
        assert device.crash is None
        assert tab.console == list(device.console)
        self._in_page += tab.take_pictures()
        assert self._in_page[-1] == _checksum(device.screen()), (device.texts(), tab.texts())
        assert tuple(tab.ring()) in self._recent_rings  # some lights keep blinking
