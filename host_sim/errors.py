"""The one kind of error that a user is shown."""

import re
from pathlib import Path

# Those that a terminal obeys, and those that break a line or turn its direction round.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class InputError(Exception):
    """A mistake that the user can fix. `plouf` prints it on one line, with no traceback."""

    def __init__(
        self, reason: str, file: Path | str | None = None, line: int | None = None
    ) -> None:
        place = ":".join(str(part) for part in (file, line) if part is not None)
        super().__init__(printable(f"{place or 'plouf'}: {reason}"))
        self.reason = reason
        self.line = line


def cause(error: Exception) -> str:
    """The system's reason for a refusal, to follow a colon."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def printable(line: str) -> str:
    """With each control character spelt out, as in a Python string."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], line)
