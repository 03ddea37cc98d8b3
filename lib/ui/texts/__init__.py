"""Every sentence on the screen, by key. Only the current scene's are in memory.

Each line of the files here is `key | room | English | French`. The room is the width in pixels,
`x`, and the lines that the text may take; a `/` with a space on each side starts a new line.
"""

from __future__ import annotations

language = 0

# The scene's texts, then the common ones, as lines of `key|text`: far smaller than a dict.
_lines = b""


def load(*names: str) -> None:
    """Replace the texts in memory with those of these files."""
    global _lines
    lines = [b""]
    for name in names + ("common_texts",):
        with open(__file__[: __file__.rfind("__init__")] + name + ".txt", "rb") as file:
            for line in file:
                parts = line.split(b"|")
                if len(parts) > 1:
                    lines.append(parts[0].strip() + b"|" + parts[2 + language].strip())
    _lines = b"\n".join(lines + [b""])


def say(key: str, *values: object) -> str:
    start = _lines.index(b"\n" + key.encode() + b"|") + len(key) + 2
    text = _lines[start : _lines.index(b"\n", start)].replace(b" / ", b"\n").decode()
    return text.format(*values) if values else text


def name_of(colour: int) -> str:
    """A player's shape and colour, as in "■ Green"."""
    return say("names").split("\n")[colour]
