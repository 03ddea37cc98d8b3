"""Answers the firmware's questions as the simulator did. Allocates nothing once made.

A tape is pairs of 32-bit integers: what was asked, and the answer.
"""

from array import array

TICKS, KEY, ANSWERED, BYTE, ANALOG, DIE, FRAME = range(7)
NO_KEY = -1  # otherwise a key's number, times two, plus one if it went down
FAULTY_DIE = -1
# Bits of a frame's answer.
MEASURE = 1
CHECKPOINT = 2

_BUFFER_WORDS = 512


class Tape:
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        self._words = array("i", bytes(4 * _BUFFER_WORDS))
        self._next = self._end = 0
        self._stop = SystemExit()

    def answer(self, question: int) -> int:
        index = self._next
        if index == self._end:
            index = 0
            self._end = self._file.readinto(self._words) // 4
            if not self._end:
                self._next = 0
                self.stop("end")
        if self._words[index] != question:
            self.stop("diverged")
        self._next = index + 2
        return self._words[index + 1]

    def stop(self, reason: str) -> None:
        print("@stop", reason)
        raise self._stop
