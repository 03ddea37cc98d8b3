"""Notes every answer that a virtual board gives the firmware, and what each frame did."""

import gc
import sys
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from host_sim.checks.budget.embedded import tape
from host_sim.checks.budget.recording import Frame, Recording
from host_sim.checks.budget.tracer import Tracer
from host_sim.virtual.drive import Drive
from host_sim.virtual.parts.flash import Flash
from host_sim.virtual.probe import Box, Members, Probe
from host_sim.virtual.save_slots import BLANK_FILES

_ACCELEROMETERS = (0x18, 0x19)
_ADDRESS_BYTES = 2  # to write more than these to a memory on the bus is to save


class _ProvokedError(RuntimeError):
    pass


class Recorder(Probe):
    def __init__(self, tracer: Tracer) -> None:
        self.recordings: list[Recording] = []  # one for each power-on
        self.fail_next_die = False
        self.reads_battery = False
        self.flash: Flash | None = None
        self._tracer = tracer
        self._polled = self._saved = False
        self._scene_of_root: WeakKeyDictionary[Any, str] = WeakKeyDictionary()
        self._flash_steps = 0

    @property
    def current(self) -> Recording:
        return self.recordings[-1]

    @property
    def scene(self) -> str:
        """The one that drew the last frame."""
        frames = self.current.frames
        return frames[-1].scene if frames else ""

    def note_console(self, line: str) -> None:
        self.current.console.append(line)

    def program_starts(self, nvm: bytes, drive: Drive) -> None:
        gc.collect()  # or the last program's generators, as they close, would pass for this one's
        self._note_flash_writes()
        self._saved = False
        slots = {path: drive.read_bytes(path) for path in BLANK_FILES}
        self.recordings.append(Recording(nvm, slots))
        self._tracer.scene = ""
        sys.settrace(self._tracer.on_call)

    def adapt(self, module: str, members: Members) -> Members:
        taping: dict[str, dict[str, Callable[..., Any]]] = {
            "os": {"getenv": self._getenv},
            "random": {"randint": self._randint},
            "supervisor": {"ticks_ms": lambda ticks_ms: self._note(tape.TICKS, ticks_ms())},
            "traceback": {"print_exception": _print_unless_provoked},
        }
        changed: Members = {
            name: _before(wrapper, members[name])
            for name, wrapper in taping.get(module, {}).items()
            if name in members
        }
        if module == "microcontroller":
            self.current.uid = bytes(getattr(members["cpu"], "uid", b""))
        if module == "os":
            self.current.release = members["uname"]().release
        if module == "busio":
            changed["I2C"] = _before(self._open_i2c, members["I2C"])
        return members | changed

    def polled_keys(self, event: Any | None) -> None:
        if event is None:
            self._note(tape.KEY, tape.NO_KEY)
            return
        self._note(tape.KEY, 2 * event.key_number + event.pressed)
        self._note(tape.TICKS, event.timestamp)

    def used_i2c(self, address: int, written: bytes, read: bytes | None) -> None:
        self._note(tape.ANSWERED, read is not None)
        for byte in read or b"":
            self._note(tape.BYTE, byte)
        if address in _ACCELEROMETERS:
            self._polled = True
        elif len(written) > _ADDRESS_BYTES:
            self._saved = True

    def read_analog(self, value: int) -> None:
        self.reads_battery = True
        self._note(tape.ANALOG, value)

    def refreshed(self, root_group: Any, boxes: list[Box], new_root: bool) -> None:
        recording, tracer = self.current, self._tracer
        self._note(tape.FRAME, tape.MEASURE if boxes else 0)
        self._note_flash_writes()
        if new_root and root_group is not None:
            # A screen that was kept shows before its scene has run again.
            tracer.scene = self._scene_of_root.setdefault(root_group, tracer.scene)
        frame = Frame(
            scene=tracer.scene,
            pixels=sum((right - left) * (bottom - top) for left, top, right, bottom in boxes),
            new_scene=new_root,
            marks_at=len(recording.tape) - 1,
            polled=self._polled,
            saved=self._saved,
            moves_view=tracer.has_moved_view,
        )
        recording.frames.append(frame)
        tracer.has_moved_view = False
        self._polled = self._saved = False

    def _note(self, question: int, answer: int) -> int:
        self.current.add(question, answer)
        return answer

    def _note_flash_writes(self) -> None:
        if self.flash and self.flash.steps != self._flash_steps:
            self._flash_steps = self.flash.steps
            self._saved = True

    def _getenv(self, getenv: Callable[[str], object], key: str, default: object = None) -> object:
        value = self.current.settings[key] = getenv(key)
        return default if value is None else value

    def _open_i2c(self, open_bus: Callable[..., object], *pins: object, **options: int) -> object:
        try:
            bus = open_bus(*pins, **options)
        except RuntimeError:
            self._note(tape.ANSWERED, False)
            raise
        self._note(tape.ANSWERED, True)
        return bus

    def _randint(self, randint: Callable[[int, int], int], low: int, high: int) -> int:
        if self.fail_next_die:
            self.fail_next_die = False
            self._note(tape.DIE, tape.FAULTY_DIE)
            raise _ProvokedError
        return self._note(tape.DIE, randint(low, high))


def _before(wrapper: Callable[..., Any], native: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments, **options: wrapper(native, *arguments, **options)


def _print_unless_provoked(print_exception: Callable[[Exception], None], error: Exception) -> None:
    if not isinstance(error, _ProvokedError):
        print_exception(error)
