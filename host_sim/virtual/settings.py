"""settings.toml, read as CircuitPython reads it: the first `KEY = value` line before any table.

Up to 10.1 a value without quotes must be a number, and `getenv` raises for a malformed one. From
10.2 every value is text, and a malformed one counts as absent.
"""

import re

_SPACES = " \t\r\v\f"
_LINE = re.compile(rf"[{_SPACES}]*([A-Za-z0-9_-]+)[{_SPACES}]*=[{_SPACES}]*(.*)")
_ESCAPE = r"\\(u[0-9A-Fa-f]{4}|U00(?:0[0-9A-Fa-f]|10)[0-9A-Fa-f]{4}|[^uU])"
_QUOTED = re.compile(rf'"((?:[^"\\]|{_ESCAPE})*)"[{_SPACES}]*(?:#.*)?')
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


class Settings:
    def __init__(self, text: str, version: tuple[int, ...]) -> None:
        self._only_strings = version >= (10, 2)
        self._written: dict[str, str] = {}
        self.lines: dict[str, str] = {}  # by key, the one that is read
        for line in text.split("\n"):
            if line.lstrip(_SPACES).startswith(("[", "\0")):
                break
            if match := _LINE.match(line):
                self._written.setdefault(match[1], match[2])
                self.lines.setdefault(match[1], line.strip())

    def getenv(self, key: str, default: object = None) -> object:
        if key not in self._written:
            return default
        written = self._written[key]
        if quoted := _QUOTED.fullmatch(written):
            return re.sub(_ESCAPE, _unescape, quoted[1])
        bare = written.partition("#")[0].rstrip(_SPACES)
        if self._only_strings:
            return default if not written or bare.startswith('"') else bare
        if not bare.isascii():
            raise ValueError("invalid syntax for integer")
        return int(bare, 10 if bare.isdecimal() else 0)


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)
