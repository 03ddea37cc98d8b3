"""The drive's save slots, as files that take as much heap as the board's."""

from .graphics import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_open = open
_FILE_BYTES = 32  # beyond its stand-in
_EMPTY_MAP_BYTES = 32
_FRAGMENT_BYTES = 16
# A SAMD51's driver takes its cache from the same memory as the heap, at the first write.
_CACHE_PAGES = 16
_CACHE_PAGE_BYTES = 264

# `modules.install` sets these.
contents: "dict[str, bytearray]" = {}
cache: "list[object]" = []


def use_cache() -> None:
    cache.extend([None] * _CACHE_PAGES)


def open_file(path: str, mode: str = "r") -> "Any":
    return _File(contents[path], mode) if path in contents else _open(path, mode)


class _File:
    def __init__(self, content: bytearray, mode: str) -> None:
        self._content = content
        self._position = 0
        self._data = block(_FILE_BYTES)
        self._map = None
        if mode == "rb":
            self._map = block(_EMPTY_MAP_BYTES + _FRAGMENT_BYTES * bool(content))

    def __enter__(self) -> "_File":
        return self

    def __exit__(self, kind: object, value: object, traceback: object) -> None:
        pass

    def seek(self, position: int) -> None:
        self._position = position

    def read(self, size: int) -> bytes:
        start, self._position = self._position, self._position + size
        return bytes(memoryview(self._content)[start : self._position])

    def write(self, data: bytes) -> None:
        for page in range(len(cache)):
            cache[page] = cache[page] or block(_CACHE_PAGE_BYTES)
        self._content[self._position : self._position + len(data)] = data
