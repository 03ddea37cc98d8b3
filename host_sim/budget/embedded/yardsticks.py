"""Times the work whose time on a Pico is known."""

from . import modules
from .stopwatch import microseconds
from .tape import Tape

_TRIES = 15


def main() -> None:
    modules.install(Tape("/dev/null"), bytearray(), _nothing)
    for name, work in (("loop", _loop), ("index", _index), ("call", _call)):
        times = []
        for _ in range(_TRIES):
            start = microseconds()
            work()
            times.append(microseconds() - start)
        print("@" + name, min(times))
    start = microseconds()
    for name in ("adafruit_display_text.label", "neopixel", "adafruit_lis3dh", "adafruit_ticks"):
        __import__(name)
    print("@imports", microseconds() - start)


def _loop() -> None:
    for _ in range(100_000):
        pass


def _index() -> None:
    total, data = 0, bytearray(256)
    for index in range(10_000):
        total += data[index & 255]


def _call() -> None:
    for _ in range(10_000):
        _nothing()


def _nothing() -> None:
    pass
