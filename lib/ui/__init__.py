"""The main loop, the scenes and what they draw with. Private.

A scene is a module with a generator `scene(shell)`, which yields once a frame and returns the name
of the next scene.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Scene = Generator[None, None, str]
    Steps = Generator[None, None, None]
    Answer = Generator[None, None, int]

VERSION = "1.0"
WIDTH = 160
HEIGHT = 128
