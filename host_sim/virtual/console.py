"""The board's serial console, and the games' records picked out of it."""

import re
from collections import deque

from host_sim.virtual.log import Log

# How each line of a record starts, after the one that names its game.
RECORD_LINE = re.compile(
    r"\d+ \d|(players|rule|position|turn|undo|fion|throw|roll-off"
    r"|stones|roller|round|catch-up|tied)\b"
)
_CLEAR_SCREEN = "\x1b[2J"
_LINES_ON_A_SCREEN = 10


class Console:
    def __init__(self) -> None:
        self.lines = Log[str]()
        self.on_screen = deque[str](maxlen=_LINES_ON_A_SCREEN)
        self.records: list[list[str]] = []
        self.unread: deque[str] = deque()
        self._recording = False
        self._unfinished = ""

    def write(self, text: str) -> None:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            self._record(line.rstrip("\r"))
            self._show(line.rstrip("\r"))

    def report(self, text: str) -> None:
        """Shows what is never part of a record, such as a traceback."""
        for line in text.splitlines():
            self._show(line)

    def end_program(self) -> None:
        self.report(self._unfinished)
        self._unfinished = ""
        self._recording = False

    def _record(self, line: str) -> None:
        if line.startswith("game "):
            self.records.append([])
            self._recording = True
        if self._recording and (line.startswith(("game ", "#")) or RECORD_LINE.match(line)):
            self.records[-1].append(line)

    def _show(self, line: str) -> None:
        if _CLEAR_SCREEN in line:
            self.on_screen.clear()
            line = line.rpartition(_CLEAR_SCREEN)[2]
        self.on_screen.append(line)
        self.lines.add(line)
        self.unread.append(line)
