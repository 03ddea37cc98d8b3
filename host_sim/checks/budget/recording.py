"""What the simulator saw of one run of code.py, from power-on to power-off."""

from array import array
from dataclasses import dataclass, field


@dataclass(slots=True)
class Frame:
    """All that led up to one refresh of the display."""

    scene: str
    pixels: int
    new_scene: bool
    marks_at: int = 0  # where its marks are on the tape
    polled: bool = False  # the accelerometer
    saved: bool = False  # since the last frame
    moves_view: bool = False
    idle: bool = False


@dataclass
class Recording:
    nvm: bytes
    slots: dict[str, bytes] = field(default_factory=dict)  # by path
    tape: "array[int]" = field(default_factory=lambda: array("i"))
    frames: list[Frame] = field(default_factory=list)
    console: list[str] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)  # those that it asked for
    release: str = ""  # of CircuitPython
    uid: bytes = b""  # the processor's

    def add(self, question: int, answer: int) -> None:
        self.tape.extend((question, answer))

    def mark(self, frame: Frame, mark: int) -> None:
        self.tape[frame.marks_at] |= mark
