"""Works the console by what its screen says, and tells the recording what it was about."""

import random
from collections.abc import Callable, Iterable

from hardware.slot_layout import SLOTS
from host_sim.checks import driving
from host_sim.checks.budget.embedded.tape import CHECKPOINT
from host_sim.checks.budget.recorder import Recorder
from host_sim.checks.driving import StuckError
from host_sim.device import Device
from host_sim.formats.texts import is_among
from host_sim.virtual.save_slots import BLANK_SLOT

_BRIEF_WAIT_MS = 100
_TIMEOUT_MS = 20_000
_STILL_FRAMES = 12
_IDLE_MS = 2_500  # longer than the time between two readings of the battery


class Player:
    """A text is named by its topic and key, as in `title:continue`."""

    def __init__(self, device: Device, recorder: Recorder, seed: int) -> None:
        self.device = device
        self.recorder = recorder
        self.random = random.Random(seed)
        self.last_options: dict[str, int] = {}  # of each game, which the console remembers too

    @property
    def scene(self) -> str:
        if self.device.crash:
            raise StuckError(f"the firmware crashed:\n{self.device.crash}")
        return self.recorder.scene

    def sees(self, *names: str) -> bool:
        return driving.sees(self.device, *names)

    def press(self, *buttons: str) -> None:
        self.device.press(*buttons)

    def throw(self) -> None:
        """With a shake, where the console can feel one."""
        if self.device.board.accelerometer_address:
            self.device.shake()
        else:
            self.press("a")

    def until(self, done: Callable[[], bool], step: Callable[[], None], timeout_ms: int) -> None:
        deadline_ms = self.device.now_ms + timeout_ms
        while not done():
            if self.device.now_ms > deadline_ms or self.device.crash:
                raise StuckError(f"in {self.scene}: {self.device.texts()}")
            step()

    def wait_briefly(self) -> None:
        self.device.wait(_BRIEF_WAIT_MS)

    def reach(self, scene: str, button: str = "") -> None:
        """Waits for a scene, pressing the button all the while if there is one."""
        step = (lambda: self.press(button)) if button else self.wait_briefly
        self.until(lambda: self.scene == scene, step, _TIMEOUT_MS)

    def expect(self, *names: str, pressing: str = "") -> None:
        driving.wait_for(self.device, *names, pressing=pressing)

    def pick(self, name: str) -> None:
        """Chooses an item of a menu whose cursor is at the top."""
        driving.pick(self.device, name)

    def point_at(self, name: str) -> None:
        """Moves down to a row of a page that has nothing else in that column."""
        self.expect(name)
        labels = self.device.labels()
        row = [it for it in labels if is_among(name, [it.text])][-1]
        self.press(*["down" for it in labels if it.x == row.x and it.y < row.y])

    def switch_on_with(self, memory: bytes, dice: Iterable[int] = ()) -> None:
        """Off, and on again with these bytes in the flash, blank slots and FRAM, and these dice."""
        flash = self.device.flash
        flash.write(0, memory.ljust(flash.SIZE, b"\xff"))
        self.device.slots = BLANK_SLOT * SLOTS
        self.device.fram.erase()
        self.last_options.clear()
        self.device.dice.clear()
        self.device.dice.extend(dice)
        self.device.power_cycle()

    def idle(self) -> None:
        """Lets the screen come to rest, or try to, then leaves the console alone."""
        frames, deadline_ms = self.recorder.current.frames, self.device.now_ms + _TIMEOUT_MS
        self.wait_briefly()
        while any(f.pixels for f in frames[-_STILL_FRAMES:]) and self.device.now_ms < deadline_ms:
            self.wait_briefly()
        first = len(frames)
        self.device.wait(_IDLE_MS)
        for frame in frames[first:]:
            frame.idle = not frame.saved  # a save that falls due is work, and changes its mark

    def checkpoint(self) -> None:
        self.wait_briefly()
        self.recorder.current.mark(self.recorder.current.frames[-1], CHECKPOINT)
