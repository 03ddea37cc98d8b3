"""Finds the lines of someone's settings.toml that will not do what their author expects."""

import difflib
import math
import re
from collections.abc import Collection
from pathlib import Path

from host_sim.deploy.settings_mistakes import mistake_in_line, mistakes_in_values
from host_sim.virtual.boards import BOARDS
from host_sim.virtual.settings import Settings

_MEANT_AS_A_SETTING = re.compile(
    r"(?P<before>(?:export|set) +|[^\w\s#\[]?)(?P<key>[\w-]+)\s*(?P<after>.*)"
)


def warnings(
    content: bytes, template: bytes, path: Path, board_ids: Collection[str] = ()
) -> list[str]:
    if b"\0" in content[:4]:
        return [f"{path}: CircuitPython cannot read UTF-16: save this file as UTF-8"]
    text = content.decode(errors="replace")
    settings = Settings(text, (10, 2))
    known = re.findall(r"(?m)^#? *(\w+) *=", template.decode())
    board = next((board for board in BOARDS.values() if board.board_id in board_ids), None)
    refused = mistakes_in_values(settings, board) if board else {}
    # The lines as an editor shows them, which CircuitPython may see otherwise.
    lines = [line.strip() for line in re.split("\r\n?|\n", text.removeprefix("\ufeff"))]
    first_table = next((number for number, it in enumerate(lines, 1) if it[:1] == "["), math.inf)
    first_lines: dict[str, int] = {}
    found = []
    for number, line in enumerate(lines, 1):
        match = _MEANT_AS_A_SETTING.fullmatch(line)
        if not match or not (match["key"] in known or match["key"].upper().startswith("PLOUF")):
            continue
        key = match["key"]
        is_read = settings.lines.get(key) == line
        if key not in known:
            mistake = _not_a_setting(key, known)
        elif key in first_lines:
            mistake = f"is ignored: CircuitPython takes the first, on line {first_lines[key]}"
        else:
            mistake = mistake_in_line(match["before"], match["after"]) or (
                refused.get(key, "")
                if is_read
                else f"is ignored: {_why_unread(number > first_table)}"
            )
        if is_read:
            first_lines.setdefault(key, number)
        if mistake:
            found.append(f"{path}:{number}: {key} {mistake}")
    return found


def _not_a_setting(key: str, known: list[str]) -> str:
    alike = difflib.get_close_matches(key.upper()[:60], known, 1, cutoff=0.8)
    advice = f"did you mean {alike[0]}?" if alike else "docs/boards.md lists them"
    return f"is not one of Plouf's settings: {advice}"


def _why_unread(is_in_a_table: bool) -> str:
    if is_in_a_table:
        return "move it above the first [table]"
    return "save this file as UTF-8 with plain spaces, LF or CRLF endings and no byte-order mark"
