"""The main loop, the scenes and what they draw with. Private.

A scene is a generator function named `scene`. It yields once a frame, and goes to another scene by
calling it with `yield from`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")
    Frames = Generator[None, None, Result]  # work that takes frames, and then gives a result
    Steps = Frames[None]
    Button = int  # one of those in `hardware.buttons`

VERSION = "1.2"
WIDTH = 160
HEIGHT = 128
MIDDLE = WIDTH // 2
