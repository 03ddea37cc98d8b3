"""The one kind of error that a user is shown."""

from pathlib import Path


class InputError(Exception):
    """A mistake that the user can fix. `plouf` prints it on one line, with no traceback."""

    def __init__(
        self, reason: str, file: Path | str | None = None, line: int | None = None
    ) -> None:
        place = ":".join(str(part) for part in (file, line) if part is not None)
        super().__init__(f"{place or 'plouf'}: {reason}")
        self.reason = reason
        self.line = line


def cause(error: Exception) -> str:
    """The system's reason for a refusal, to follow a colon."""
    return (getattr(error, "strerror", None) or str(error)).lower()
