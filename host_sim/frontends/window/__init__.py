"""The window of `plouf play`."""

import os

# Standard output is the board's console, and pygame would greet on it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
