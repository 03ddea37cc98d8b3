"""Every sentence on the screen, by key. Only the current scene's are in memory.

Each line of the files here is `key | room | English | French`. The room is the width in pixels,
`x`, and the lines that the text may take; a `/` with a space on each side starts a new line.
"""

from __future__ import annotations

language = 0

# For each file in use, its lines as `key|text`: far smaller than a dict.
_lines: list[bytes] = []


def load(*names: str) -> None:
    """Replace the texts in memory with those of these files."""
    _lines.clear()
    for name in names + ("common_texts",):
        lines = [b""]
        with open(__file__[: __file__.rfind("__init__")] + name + ".txt", "rb") as file:
            for line in file:
                parts = line.split(b"|")
                if len(parts) > 1:
                    lines.append(parts[0].strip() + b"|" + parts[2 + language].strip())
        _lines.append(b"\n".join(lines + [b""]))


def say(key: str, *values: object) -> str:
    for lines in _lines:
        start = lines.find(b"\n" + key.encode() + b"|")
        if start >= 0:
            start += len(key) + 2
            text = lines[start : lines.index(b"\n", start)].replace(b" / ", b"\n").decode()
            return text.format(*values) if values else text
    raise KeyError(key)


def name_of(colour: int) -> str:
    """A player's shape and colour, as in "■ Green"."""
    return say("names").split("\n")[colour]
