"""The handheld as a person meets it: things to do to it, and things to see."""

import copy
import io
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from hardware.slot_layout import SLOT_BYTES
from host_sim.formats.output_files import SCREENSHOT, write_output
from host_sim.formats.state import FRAM, NVM, SAVE_SLOTS, StateFile
from host_sim.virtual import motions, terminal
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.drive import Drive
from host_sim.virtual.labels import ShownLabel, shown_labels
from host_sim.virtual.machine import Machine
from host_sim.virtual.native import catalogue
from host_sim.virtual.parts.hand import BOOT_MS, PRESS_MS, SAMPLE_US, Sample
from host_sim.virtual.parts.ring import Colour, Place
from host_sim.virtual.picture import picture
from host_sim.virtual.probe import Probe
from host_sim.virtual.reasons import SafeModeReason
from host_sim.virtual.save_slots import BLANK_SLOT, SLOT_PATHS
from host_sim.virtual.settings import Settings
from host_sim.virtual.volume import Layout

REST_MS = 600


class Device:
    """Switched on when made. Virtual time passes only inside its actions."""

    def __init__(
        self,
        board: str = "pybadge",
        *,
        seed: int | None = 0,
        state: Path | str | None = None,
        nvm: bytes | None = None,
        firmware: Path | str | None = None,
        settings: str | None = None,
        dice: Iterable[int] | None = None,
        held: Iterable[str] = (),
        accelerometer: bool = True,
        fram: bool | bytes = False,
        usb: bool = False,
        slots: bytes | None = None,
        layout: Layout | None = None,
        bounce_ms: float = 0,
        draw_every_frame: bool = False,
        circuitpython: str = "10.2.1",
        on_console: Callable[[str], None] | None = None,
        probe: Probe | None = None,
    ) -> None:
        drive = Drive(firmware)
        version = tuple(map(int, circuitpython.split(".")))
        has_fram, has_slots = fram is not False, drive.has_file(SLOT_PATHS[0])
        flash_file = _MemoryFile(state, board, NVM)
        fram_file = _MemoryFile(state if has_fram else None, board, FRAM)
        slots_file = _MemoryFile(state if has_slots else None, board, SAVE_SLOTS)
        self._machine = machine = Machine(
            BOARDS[board],
            drive,
            Settings(drive.read_text("settings.toml") if settings is None else settings, version),
            version=version,
            nvm=flash_file.content if nvm is None else nvm,
            fram=fram_file.content if isinstance(fram, bool) else fram,
            layout=layout or {},
            seed=seed,
            accelerometer=accelerometer,
            native=catalogue.members,
            probe=probe or Probe(),
        )
        self._circuit = machine.circuit
        self._circuit.draw_every_frame = draw_every_frame
        self._circuit.contacts.bounce_ms = bounce_ms
        self._on_console = on_console
        self._hand_random = random.Random(seed)
        self._memory_files = (flash_file, fram_file, slots_file)
        self._writes_seen: tuple[int, int] | None = None
        # A flash that is given takes the place of the save in `state`, wherever that is.
        if kept_slots := slots or (slots_file.content if nvm is None else None):
            self.slots = kept_slots
        self.set_usb(usb)
        self.board = machine.board
        self.dice = machine.dice
        self.dice.extend(dice or ())
        self.flash = machine.flash
        self.fram = machine.fram
        self.fram.fitted = has_fram
        self.console = machine.console.lines
        self.frames = self._circuit.frames
        self.tones = self._circuit.speaker.tones
        self._watchers: list[tuple[int, Callable[[], None]]] = []
        try:
            self.power_cycle(held)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Device":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops the firmware where it is. What it last showed can still be looked at."""
        self._machine.clock.halt()

    def watch(self, every_ms: int, watcher: Callable[[], None]) -> None:
        """Calls `watcher` at that interval of virtual time, in the middle of actions too."""
        self._watchers.append((every_ms * 1000, watcher))

    # Actions.

    def wait(self, ms: float) -> None:
        clock = self._machine.clock
        end_us = clock.now_us + round(ms * 1000)
        while clock.now_us < end_us:
            now_us = clock.now_us
            due = [(now_us // period + 1) * period for period, _ in self._watchers]
            clock.run(min([end_us, *due]) - now_us)
            if not self.powered:
                self._machine.power_off()
            self._write_state()
            self._pass_on_console()
            for due_us, (_, watcher) in zip(due, self._watchers, strict=True):
                if clock.now_us >= due_us:
                    watcher()

    def set_button(self, button: str, down: bool) -> None:
        self._circuit.set_button(button, down)

    def hold(self, button: str, ms: float) -> None:
        self.set_button(button, True)
        self.wait(ms)
        self.set_button(button, False)
        self.wait(PRESS_MS)

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button, PRESS_MS)

    def move(self, samples: Iterable[Sample]) -> None:
        """Plays accelerations in g, 100 a second. The device then lies flat again."""
        motion = list(samples)
        self._start_motion(motion, repeat=False)
        self.wait(len(motion) * SAMPLE_US / 1000)

    def shake(self) -> None:
        self.move(motions.typical_shake(self._hand_random))
        self.wait(REST_MS)

    def bump(self) -> None:
        self.move(motions.knock(self._hand_random))

    def set_shaking(self, shaking: bool) -> None:
        self._start_motion(motions.steady_shake() if shaking else [], repeat=shaking)

    def power_cycle(self, held: Iterable[str] = ()) -> None:
        """Off and on without warning. Buttons in `held` stay down while it boots."""
        held = list(held)
        self._machine.power_off()
        for button in held:
            self.set_button(button, True)
        self._machine.power_on()
        self.wait(BOOT_MS)
        for button in held:
            self.set_button(button, False)
        if held:
            self.wait(PRESS_MS)

    def brown_out(self) -> None:
        self._machine.brown_out()
        self.wait(BOOT_MS)

    def touch_drive(self) -> None:
        """A computer writes to CIRCUITPY."""
        self._machine.touch_drive()
        self.wait(BOOT_MS)

    def set_usb(self, connected: bool) -> None:
        """Whether a computer holds the drive."""
        self._machine.files.set_usb(connected)

    def set_accelerometer_answering(self, answering: bool) -> None:
        self._circuit.accelerometer.answering = answering

    def set_fram_fitted(self, fitted: bool) -> None:
        """Plugs it in or pulls it out. It keeps what it holds."""
        self.fram.fitted = fitted

    def cut_power_at_fram_byte(self, byte: int | None) -> None:
        """After that many more bytes, the next is corrupt. Off then until `power_cycle`."""
        self.fram.cut_at(byte)

    def cut_power_at_flash_step(self, step: int | None) -> None:
        """After `step` more erases or pages, the next is torn. Off then until `power_cycle`."""
        self._machine.flash_steps.cut_at(step)

    @property
    def battery_volts(self) -> float:
        return self._circuit.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self._circuit.battery_volts = volts

    @property
    def slots(self) -> bytes:
        """The drive's save slots, joined. One that is missing, or is no slot, counts as blank."""
        contents = map(self._machine.drive.read_bytes, SLOT_PATHS)
        return b"".join(it if len(it) == SLOT_BYTES else BLANK_SLOT for it in contents)

    @slots.setter
    def slots(self, joined: bytes) -> None:
        drive = self._machine.drive
        for number, path in enumerate(SLOT_PATHS):
            if len(drive.read_bytes(path)) == SLOT_BYTES:
                drive.replace(path, joined[number * SLOT_BYTES : (number + 1) * SLOT_BYTES])

    # Observations.

    @property
    def now_ms(self) -> int:
        return self._machine.clock.now_us // 1000

    @property
    def powered(self) -> bool:
        return self._machine.powered

    @property
    def in_safe_mode(self) -> bool:
        return self._machine.safe_mode_reason is not SafeModeReason.NONE

    @property
    def starts(self) -> int:
        """How many times code.py or safemode.py has been started."""
        return self._machine.starts

    @property
    def crash(self) -> str | None:
        """The firmware's first traceback, whether or not it went on afterwards."""
        return self._machine.crash

    @property
    def backlight(self) -> float:
        return self._circuit.backlight

    @property
    def ring_bytes(self) -> bytes:
        return self._circuit.ring.latched

    @property
    def peak_ring_ma(self) -> float:
        return self._circuit.ring.peak_ma

    @property
    def tone(self) -> tuple[float, float]:
        """The pitch and loudness heard now."""
        return self._circuit.speaker.sounding

    def ring(self) -> list[Colour]:
        return self._circuit.ring.colours()

    def ring_places(self) -> list[Place]:
        """Where each pixel of `ring` is."""
        return self._circuit.ring.places

    def tabletop(self) -> dict[str, Any]:
        """What the firmware tells the whole table: the fields of `ui.tabletop.Tabletop`."""
        display = self._circuit.display
        root = display.root_group if display and not display._shows_terminal else None
        layers = [layer for layer in root or () if hasattr(layer, "tabletop")]
        return copy.deepcopy(vars(layers[0].tabletop)) if layers else {}

    def records(self, first: int = 0) -> list[str]:
        return ["\n".join(lines) + "\n" for lines in self._machine.console.records[first:]]

    def files_read(self) -> list[str]:
        """The files that the firmware has read from its drive, the latest last."""
        return list(self._machine.drive.files_read)

    def damaged_files(self) -> list[str]:
        """Those of the drive that the board has lost or, save slots aside, changed."""
        replaced = self._machine.drive.replaced.items()
        return [path for path, now in replaced if now is None or (now and path not in SLOT_PATHS)]

    def labels(self) -> list[ShownLabel]:
        display = self._circuit.display
        if display and display._shows_terminal:
            return terminal.labels(self._machine.console.on_screen)
        root = display.root_group if display else None
        return [] if root is None else list(shown_labels(root))

    def texts(self) -> list[str]:
        return [label.text for label in self.labels()]

    def shows(self, text: str) -> bool:
        """In one label or running on through several, whatever the case and the spacing."""
        return folded(text) in folded(" ".join(self.texts()))

    def screen(self) -> Image.Image:
        """What the panel holds, whatever the backlight."""
        display = self._circuit.display
        if display and display._shows_terminal:
            display._draw_terminal(terminal.group(self._machine.console.on_screen))
        elif display:
            display._draw_what_is_owed()
        return Image.fromarray(self._circuit.panel.pixels())

    def picture(self) -> Image.Image:
        return picture(self.screen(), self.ring(), self.ring_places(), self.backlight)

    def screenshot(self, path: Path | str) -> None:
        png = io.BytesIO()
        self.picture().save(png, "PNG")
        write_output(Path(path), png.getvalue(), SCREENSHOT)

    def _start_motion(self, samples: Sequence[Sample], repeat: bool) -> None:
        self._circuit.accelerometer.catch_up()
        self._circuit.hand.play(samples, self._machine.clock.now_us, repeat)

    def _write_state(self) -> None:
        """At first too, so that a folder that refuses the files is found early."""
        writes = self._machine.flash_steps.count, self.fram.writes
        if writes != self._writes_seen or not self.powered:
            self._writes_seen = writes
            contents = self.flash.bytes, self.fram.bytes, self.slots
            for file, content in zip(self._memory_files, contents, strict=True):
                file.update(content)

    def _pass_on_console(self) -> None:
        """On the host's turn, so that an error in the listener is not taken for the firmware's."""
        unread = self._machine.console.unread
        while unread:
            line = unread.popleft()
            if self._on_console:
                self._on_console(line)


class _MemoryFile:
    def __init__(self, folder: Path | str | None, board: str, part: str) -> None:
        self._file = None if folder is None else StateFile(folder, board, part)
        self.content = self._file.read() if self._file else None

    def update(self, content: bytes) -> None:
        if self._file and content != self.content:
            self.content = content
            self._file.write(content)


def folded(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())
