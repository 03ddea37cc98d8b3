"""Reads a scenario, and checks all of it before any step runs."""

import difflib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.records import quoted
from host_sim.errors import InputError
from host_sim.formats.motion_files import read_motion
from host_sim.formats.output_files import SCREENSHOT, check_replaceable
from host_sim.formats.text_files import read_lines
from host_sim.formats.trace_folders import is_export, traces_in
from host_sim.virtual.boards import BUTTONS
from host_sim.virtual.parts.hand import BOOT_MS, PRESS_MS, SAMPLE_US, Sample

MOST_WAIT_MS = 3_600_000
MOST_HOURS = 12

_STEPS = ("press", "hold", "wait", "shake", "bump", "motion", "expect", "screenshot", "power-cycle")
_ROUGH_MS = {"shake": 1700, "bump": 550, "power-cycle": BOOT_MS}
_MILLISECONDS = re.compile(r"(\d+) ?(?:ms)?", re.ASCII)


@dataclass(frozen=True)
class Step:
    line: int
    action: str
    buttons: tuple[str, ...] = ()
    ms: int = 0
    text: str = ""  # what to expect, or where to save
    samples: Sequence[Sample] = ()

    @property
    def rough_ms(self) -> int:
        moving_ms = len(self.samples) * SAMPLE_US // 1000
        pressing_ms = 2 * PRESS_MS * len(self.buttons)
        return self.ms + moving_ms + pressing_ms + _ROUGH_MS.get(self.action, 0)


class _StepError(Exception):
    """What is wrong with the line being read."""


def read_scenario(path: Path | str) -> list[Step]:
    steps = []
    traces: dict[str, list[Sample]] = {}
    total_ms = 0
    for number, line in read_lines(path):
        try:
            steps.append(_step(number, line, traces))
        except _StepError as error:
            raise InputError(str(error), path, number) from None
        total_ms += steps[-1].rough_ms
        if total_ms > MOST_HOURS * 3_600_000:
            raise InputError(f"a scenario lasts at most {MOST_HOURS} hours", path, number)
    return steps


def _step(number: int, line: str, traces: dict[str, list[Sample]]) -> Step:
    word, _, rest = line.partition(" ")
    action = _one_of(word, _STEPS, "step")
    if action == "press":
        names = _required(rest.replace(",", " ").strip(), "a button", "press a").split()
        return Step(
            number, action, tuple(_one_of(name, sorted(BUTTONS), "button") for name in names)
        )
    if action == "hold":
        name, _, time = _required(rest, "a button", "hold start 1000").partition(" ")
        button = _one_of(name, sorted(BUTTONS), "button")
        return Step(number, action, (button,), _milliseconds(time, "hold start 1000"))
    if action == "wait":
        return Step(number, action, ms=_milliseconds(rest, "wait 500"))
    if action == "expect":
        return Step(number, action, text=_required(_unquoted(rest), "a text", "expect Yellow"))
    if action == "screenshot":
        file = _required(_unquoted(rest), "a file", "screenshot turn.png")
        if not file.lower().endswith(".png"):
            raise _StepError(f"a screenshot's name ends in .png, and {quoted(file)} does not")
        try:
            check_replaceable(Path(file), SCREENSHOT)
        except InputError as error:
            raise _StepError(str(error)) from None
        return Step(number, action, text=file)
    if action == "motion":
        file = _required(_unquoted(rest), "a file", "motion trace.csv")
        if file not in traces:
            traces[file] = read_motion(
                _exported(Path(file)) if is_export(Path(file)) else _found(file)
            )
        return Step(number, action, samples=traces[file])
    if rest:
        raise _StepError(f"nothing may follow '{action}', found {quoted(rest)}")
    return Step(number, action)


def _one_of(word: str, choices: Sequence[str], kind: str) -> str:
    if word.lower() in choices:
        return word.lower()
    near = difflib.get_close_matches(word.lower()[:30], choices, n=1)
    advice = f"did you mean '{near[0]}'?" if near else "use " + ", ".join(choices)
    raise _StepError(f"{quoted(word)} is not a {kind}: {advice}")


def _required(text: str, what: str, example: str) -> str:
    if not text:
        raise _StepError(f"expected {what}, as in '{example}'")
    return text


def _milliseconds(text: str, example: str) -> int:
    match = _MILLISECONDS.fullmatch(_required(text, "milliseconds", example).lower())
    if not match:
        raise _StepError(f"expected whole milliseconds, as in '{example}', found {quoted(text)}")
    if len(match[1]) > 20 or int(match[1]) > MOST_WAIT_MS:
        raise _StepError(f"one step lasts at most {MOST_WAIT_MS} ms, which is an hour")
    return int(match[1])


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 1 and text[0] + text[-1] in ('""', "''", "“”", "«»")
    return text[1:-1].strip() if is_quoted else text


def _exported(folder: Path) -> Path:
    traces = traces_in(folder)
    if len(traces) > 1:
        raise _StepError(f"this folder holds {len(traces)} traces: name one, such as {traces[0]}")
    return traces[0]


def _found(file: str) -> str:
    """The file, or the only one whose name differs from it just in case, as on Windows."""
    if os.path.isfile(file):
        return file
    folder, name = os.path.split(file)
    try:
        alike = [other for other in os.listdir(folder or ".") if other.lower() == name.lower()]
    except OSError:
        alike = []
    if len(alike) != 1 or not os.path.isfile(os.path.join(folder, alike[0])):
        raise _StepError(f"there is no file {file[:200]!r}: paths start at the current folder")
    return os.path.join(folder, alike[0])
