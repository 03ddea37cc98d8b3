"""The hook through which an instrument watches the firmware's dealings with the board."""

from typing import IO, Any

from host_sim.virtual.drive import Drive

Members = dict[str, Any]  # of a native module, by name
Box = tuple[int, int, int, int]  # left, top, right, bottom, in the display's own direction


class Probe:
    """Does nothing: an instrument overrides what it needs. Called on the firmware's thread."""

    def program_starts(self, nvm: bytes, drive: Drive) -> None:
        """code.py or safemode.py is about to run."""

    def adapt(self, module: str, members: Members) -> Members:
        """What the firmware gets of a native module: the place to wrap its functions."""
        return members

    def opened(self, path: str, file: IO[Any]) -> Any:
        """What the firmware gets of a file that it opens: the place to wrap it."""
        return file

    def polled_keys(self, event: Any | None) -> None:
        """The firmware has asked for a `keypad.Event`, and got this one."""

    def used_i2c(self, address: int, written: bytes, read: bytes | None) -> None:
        """`read` is None if nothing answered."""

    def wrote_pixels(self, byte_count: int) -> None:
        pass

    def read_analog(self, value: int) -> None:
        pass

    def refreshed(self, root_group: Any, boxes: list[Box], new_root: bool) -> None:
        """A call of `refresh` has sent those parts of the display."""
