"""Runs a command: only text is printed, and no mistake, signal or failed output is a traceback."""

import contextlib
import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO, TypeVar

from tqdm import tqdm

from host_sim.errors import InputError, cause, printable

# Ctrl-C, `kill` or a shutdown, a closed terminal, and Windows' Ctrl-Break.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNAL_STATUS_BASE = 128  # as in a shell

_Item = TypeVar("_Item")


class _TextOnly:
    """A stream through which no name or line of a user's file can command the terminal."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write("\n".join(map(printable, text.split("\n"))))

    def flush(self) -> None:
        self._stream.flush()

    def close(self) -> None:
        self._stream.close()

    def isatty(self) -> bool:
        return False  # so that nothing sends it colours


def run_command(command: Callable[[], int]) -> int:
    """Returns its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Buffered even under `python -u`: what could not be written fails again at the last flush.
        sys.stdout.reconfigure(errors="backslashreplace", write_through=False)
    sys.stderr = sys.stderr or io.StringIO()
    status = 1
    try:
        try:
            with (
                on_stop_signal(_stop),
                contextlib.redirect_stdout(sys.stdout and _TextOnly(sys.stdout)),
                contextlib.redirect_stderr(_TextOnly(sys.stderr)),
            ):
                status = command()
        except InputError as error:
            print(error, file=sys.stderr)
        except KeyboardInterrupt as stop:
            status = _SIGNAL_STATUS_BASE + int(stop.args[0] if stop.args else signal.SIGINT)
        finally:
            if sys.stdout is None:
                raise OSError(errno.EBADF, "it is closed")
            sys.stdout.flush()
    except OSError as error:
        if error.filename:
            raise
        _report_failed_output(error)
        return status or 1
    return status


def echo(line: str) -> None:
    """Prints a line that a game can do without: if nobody can read it, the game goes on."""
    with contextlib.suppress(OSError):
        print(line, flush=True)


def with_progress(items: Iterable[_Item], unit: str, total: int) -> Iterable[_Item]:
    """The bar shows only on a terminal, whose cursor `sys.stderr` would not let it move."""
    return tqdm(items, total=total, unit=unit, leave=False, file=sys.__stderr__, disable=None)


@contextlib.contextmanager
def on_stop_signal(handler: Callable[[int], object]) -> Iterator[None]:
    """Meanwhile, any signal that asks the program to end calls `handler` with its number."""
    with contextlib.ExitStack() as restoring:
        for number in (getattr(signal, name, None) for name in _STOP_SIGNALS):
            if number and signal.getsignal(number) not in (signal.SIG_IGN, None):  # nohup
                usual = signal.signal(number, lambda caught, _frame: handler(caught))
                restoring.callback(signal.signal, number, usual)
        yield


def _stop(signal_number: int) -> None:
    if signal_number != signal.SIGINT:
        # A closing terminal and its shell each send one. The second must not cut the saving short.
        signal.signal(signal_number, signal.SIG_IGN)
    raise KeyboardInterrupt(signal_number)


def _report_failed_output(error: OSError) -> None:
    if not isinstance(error, BrokenPipeError):  # `head` and its like leave on purpose
        with contextlib.suppress(OSError):
            print(f"plouf: cannot write to standard output: {cause(error)}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # and it would fail again as Python exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
