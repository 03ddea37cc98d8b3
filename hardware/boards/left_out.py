"""Stands in for a ring's pixels, or a buzzer, that settings.toml leaves without a pin."""

from __future__ import annotations


class LeftOut:
    def _ignore(self, *values: int) -> None:
        pass

    __setitem__ = fill = show = set_volume = tone = _ignore
