"""A list that forgets its older half when it grows long, so that a soak's memory stays flat."""

from typing import TypeVar

MOST_ENTRIES = 200_000

_Entry = TypeVar("_Entry")


class Log(list[_Entry]):
    def add(self, entry: _Entry) -> None:
        if len(self) >= MOST_ENTRIES:
            del self[: MOST_ENTRIES // 2]
        self.append(entry)
