"""settings.toml, read as CircuitPython reads it: `KEY = value` lines before the first table."""

import re

_LINE = re.compile(r"\s*([A-Za-z0-9_-]+)\s*=\s*(.*)")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(?:#.*)?')
_ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5}|.)")
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


class Settings:
    def __init__(self, text: str, version: tuple[int, ...]) -> None:
        self._only_strings = version >= (10, 2)
        self._written: dict[str, str] = {}
        for line in text.split("\n"):
            if line.lstrip().startswith("["):
                break
            if match := _LINE.match(line):
                self._written.setdefault(match[1], match[2].strip())

    def getenv(self, key: str, default: object = None) -> object:
        if key not in self._written:
            return default
        written = self._written[key]
        if quoted := _QUOTED.fullmatch(written):
            return _ESCAPE.sub(_unescape, quoted[1])
        bare = written.partition("#")[0].strip()
        if not bare or bare.startswith('"'):
            raise ValueError("Invalid format")
        if self._only_strings:
            return bare
        return int(bare, 10 if bare.isdecimal() else 0)

    def text(self, key: str) -> str:
        """The value as text; empty if it is missing or unreadable."""
        try:
            return str(self.getenv(key, "")).strip()
        except ValueError:
            return ""


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)
