"""Every sentence on the screen, by key. Only the topics of the scenes in use are in memory.

A language is a folder here, with a file for each topic. A line is `key = text`, and a `/` with a
space on each side splits a text into lines. `TOPIC.family.txt` has gentler words for some keys.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedReader

# The folders. Saves number the languages, so a new one goes last.
LANGUAGES = ("en", "fr")

_COMMON = "common"
_SEPARATOR = b" = "
_PIECE_BYTES = 128  # a crowded heap may have no block for a whole file

_folder = ""
_wants_family_words = False
# Each topic in use, with its lines as they are in the file, which is far smaller than a dict.
_topics: list[tuple[str, list[bytes]]] = []


def set_language(language: int, wants_family_words: bool) -> None:
    global _folder, _wants_family_words
    folder = LANGUAGES[language % len(LANGUAGES)]  # a later release may have had more
    if (folder, wants_family_words) != (_folder, _wants_family_words):
        _folder, _wants_family_words = folder, wants_family_words
        for index, (topic, _) in enumerate(_topics):
            _topics[index] = topic, _read(topic)
        load(_COMMON)


def load(topic: str) -> None:
    """It stays until `run_and_unload` returns, and its keys hide those of the topics before it."""
    if topic not in dict(_topics):
        _topics.append((topic, _read(topic)))


def topics_loaded() -> int:
    return len(_topics)


def keep_first(count: int) -> None:
    _topics[count:] = []


def unload_topics() -> list[str]:
    """All but the common one. Returns their names."""
    names = [topic for topic, _ in _topics[1:]]
    keep_first(1)
    return names


def restore_topics(names: list[str]) -> None:
    """`read_restored` finishes this, by when the screen that took their room has been freed."""
    for topic in names:
        _topics.append((topic, []))


def read_restored() -> None:
    for topic, pieces in _topics:
        if not pieces:
            pieces += _read(topic)


def say(key: str, *values: object) -> str:
    text = find(key)
    if text is None:
        raise KeyError(key)
    return text.format(*values) if values else text


def say_count(key: str, count: int, *values: object) -> str:
    """The count fills it first. Where the language takes it as singular, `key (one)` is said."""
    is_singular = str(count) in say("singular").split()
    return say(key + " (one)" if is_singular else key, count, *values)


def say_line(key: str, index: int) -> str:
    return say(key).split("\n")[index]


def say_once(topic: str, key: str, *values: object) -> str:
    """From a topic that stays on the drive: it takes no room, and 5 ms."""
    line_start = key.encode() + _SEPARATOR
    for file in _files_of(topic):
        with file:
            for line in file:
                if line.startswith(line_start):
                    return _text_of(line[len(line_start) :]).format(*values)
    raise KeyError(key)


def find(key: str) -> str | None:
    """The text, or None if this language has none."""
    line_start = b"\n" + key.encode() + _SEPARATOR
    for _, pieces in reversed(_topics):
        if not pieces:
            read_restored()
        for piece in pieces:
            if (start := piece.find(line_start)) >= 0:
                start += len(line_start)
                return _text_of(piece[start : piece.index(b"\n", start)])
    return None


def name_of(colour: int) -> str:
    """A player's shape and colour, as in "■ Green"."""
    return say_line("names", colour)


def language_name(language: int) -> str:
    """What a language calls itself."""
    with _open(LANGUAGES[language % len(LANGUAGES)], "name") as file:
        return _text_of(file.read())


def _read(topic: str) -> list[bytes]:
    """Each piece is whole lines, with a line end before the first."""
    pieces = []
    for file in _files_of(topic):
        with file:
            while start := file.read(_PIECE_BYTES):
                pieces.append(b"".join((b"\n", start, file.readline())))
    return pieces


def _files_of(topic: str) -> Iterator[BufferedReader]:
    if _wants_family_words:
        try:
            yield _open(_folder, topic + ".family")
        except OSError:
            pass  # this topic needs none
    yield _open(_folder, topic)


def _open(folder: str, name: str) -> BufferedReader:
    return open(__file__[: __file__.rfind("__init__")] + f"{folder}/{name}.txt", "rb")


def _text_of(line: bytes) -> str:
    return line.rstrip().replace(b" / ", b"\n").decode()
