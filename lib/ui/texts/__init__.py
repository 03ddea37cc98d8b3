"""Every sentence on the screen, by key. Only the current scene's are in memory.

Each line of the files here is `key | room | English | French`. The room is the width in pixels,
`x`, and the lines that the text may take; a `/` with a space on each side starts a new line.
"""

from __future__ import annotations

from engine.save import LANGUAGE

_FOLDER = __file__[: __file__.rfind("__init__")]
_common: dict[str, str] = {}
_scene: dict[str, str] = {}
_language = -1


def set_language(settings: bytearray) -> None:
    global _language
    if _language != settings[LANGUAGE]:
        _language = settings[LANGUAGE]
        _read("common", _common)


def load(*names: str) -> None:
    """Replace the scene's texts with those of these files."""
    _scene.clear()
    for name in names:
        _read(name, _scene)


def say(key: str, *values: object) -> str:
    text = _scene[key] if key in _scene else _common[key]
    return text.format(*values) if values else text


def name_of(colour: int) -> str:
    """A player's shape and colour, as in "■ Green"."""
    return _common["names"].split("\n")[colour]


def _read(name: str, texts: dict[str, str]) -> None:
    with open(_FOLDER + name + ".txt", "rb") as file:
        for line in file:
            columns = line.decode().split("|")
            if len(columns) > 1:
                texts[columns[0].strip()] = columns[2 + _language].strip().replace(" / ", "\n")
