"""What every command owes its surroundings: a clean end, whatever ends it or its output."""

import contextlib
import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from host_sim.errors import InputError, cause

# Ctrl-C, `kill` or a shutdown, a closed terminal, and Windows' Ctrl-Break.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STATUS_BEFORE_SIGNALS = 128  # a shell's custom


def run_command(command: Callable[[], int]) -> int:
    """The command's exit status. A mistake, a signal or a failed output gives no traceback."""
    output, errors = _Stream(sys.stdout, stops_writer=True), _Stream(sys.stderr, stops_writer=False)
    status = 1
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        try:
            with on_stop_signal(_stop):
                status = command()
        except InputError as error:
            print(error, file=sys.stderr)
        except _Stopped as stop:
            status = _STATUS_BEFORE_SIGNALS + stop.signal_number
        except KeyboardInterrupt:
            status = _STATUS_BEFORE_SIGNALS + signal.SIGINT
        except _OutputLost:
            pass
        except SystemExit:  # as after --help, whose text may still be in the buffer
            if not output.finish():
                raise
        failure = output.finish()
        if not failure:
            return status
        if not isinstance(failure, BrokenPipeError):  # `head` and its like leave on purpose
            print(f"plouf: cannot write to standard output: {cause(failure)}", file=sys.stderr)
    return status or 1


def echo(line: str) -> None:
    """Prints a line that a game can do without: if nobody can read it, the game goes on."""
    with contextlib.suppress(_OutputLost):
        print(line, flush=True)


@contextlib.contextmanager
def on_stop_signal(handler: Callable[[int], object]) -> Iterator[None]:
    """Meanwhile, any signal that asks the program to end calls `handler` with its number."""
    with contextlib.ExitStack() as restoring:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name, None) for name in _STOP_SIGNALS):
                if number and signal.getsignal(number) not in (signal.SIG_IGN, None):  # nohup
                    usual = signal.signal(number, lambda caught, _frame: handler(caught))
                    restoring.callback(signal.signal, number, usual)
        yield


class _Stopped(KeyboardInterrupt):
    """Unwinds as Ctrl-C does, so that files are finished on the way out."""

    def __init__(self, signal_number: int) -> None:
        self.signal_number = signal_number


class _OutputLost(BaseException):
    """Not an OSError, which a command could take for the failure of a file of its own."""


def _stop(signal_number: int) -> None:
    if signal_number != signal.SIGINT:
        # A closing terminal and its shell each send one. The second must not cut the saving short.
        signal.signal(signal_number, signal.SIG_IGN)
    raise _Stopped(signal_number)


class _Stream:
    """A standard stream that fails once at most, and from then on discards what it is given."""

    def __init__(self, stream: TextIO | None, *, stops_writer: bool) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        self._failure: OSError | None = None
        self._is_closed = stream is None
        self._stream = stream or io.StringIO()
        self._stops_writer = stops_writer

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._is_closed and text:
            self._fail(OSError(errno.EBADF, "it is closed"))
        else:
            self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def finish(self) -> OSError | None:
        """Sends what is left, and returns the failure if there has been one."""
        with contextlib.suppress(_OutputLost):
            self.flush()
        return self._failure

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            # What is left in the buffer would fail again as Python exits.
            with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        if self._failure is None:
            self._failure = error
            if self._stops_writer:
                raise _OutputLost
