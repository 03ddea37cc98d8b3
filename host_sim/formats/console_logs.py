"""Picks the games out of a terminal's log of the board's console. A plain record is such a log."""

import re
from collections.abc import Iterable, Iterator

from engine import GAMES
from host_sim.formats.text_files import NumberedLine, clean_line, readable_part, visible
from host_sim.virtual.console import RECORD_LINE

# Some terminals log the status bar and the cursor's codes without their ESC, or spell it out.
_ESCAPE = r"(?:\x1b|\^\[|␛|�|<0x1b>|\\x1b|\\e|\\033)"
_LEFTOVER_CODE = re.compile(
    rf"{_ESCAPE}?\]0;[^\\]{{0,200}}?{_ESCAPE}?\\"
    r"|(?:\]?0;|\]0;.{0,12}|🐍)[^\\]{0,200}?\| "
    r"\d+\.\d+\.(?:\d+-[a-z]+\.)?\d+?(?=\d \d:|\D|$)\\?"  # a turn may follow the version
    rf"|{_ESCAPE}?\[(?:2K|0G|K|[0-9;]{{1,12}}m)"
    r"|\x1b[()][0-9A-B]|\x1b[=>78c]|\^M$|\^C|[\x00\x03\x04\x07]"
)
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:[a-z]{3} )?[a-z]{3} +\d\d?"
_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?: ?[ap]m\b|z\b|[+-]\d\d:?\d\d)?"
_TIMESTAMP = re.compile(
    rf"\s*(?:[\[(<][^\])>]{{0,20}}{_CLOCK}[^\])>]{{0,12}}[\])>]"  # tio, minicom, Tera Term
    r"|\[ *\+?\d[\d:]*\.\d+(?: +\d+\.\d+)?\]"  # seconds, or minutes and seconds
    rf"|(?:(?:{_DATE})[ t_])?{_CLOCK})"
    r"(?: ?(?:->|>(?!>)|[-:|]) )? ?",
    re.IGNORECASE,
)

# The rest match lines as a record's reader gets them: in lower case, with single spaces.
_CIRCUITPYTHON_MESSAGES = (
    r"(mpy: )?soft reboot|redémarrage logiciel",
    r"auto-reload is o|(l')?auto-chargement",
    r"\S+\.(py|txt) (output|sortie) ?:",
    r"code (done running|stopped by auto-reload|arr[eê]té par)|exécution du code terminée",
    r"press any key to enter the repl|appuyez sur n'importe quelle touche",
    r"(running|you are) in safe mode|press reset to exit safe mode|(le )?mode sans échec",
    r"adafruit circuitpython \d|board id:|uid:|raw repl;|paste mode;|>>>",
    r"woken up by alarm|pretending to deep sleep|warning: your code filename",
    r"(the )?power dipped|batterie faible",  # the first line of safemode.py's message too
)
_TERMINAL_MESSAGES = (
    r"=~=~=.* putty log ",
    r"-{2,} .* -{2,}$",  # screen's time stamps, miniterm, VS Code
    r"\[(screen is terminating|(remote )?detached)",
    r"script (started|done) on ",
    r"tio v?\d|press ctrl-. . (to quit|for help)|(dis|re)?connected\b|waiting for tty device",
    r"(warning|error): could not (open|read)|saved log to file|switched .* mode",
    r"welcome to minicom|options: |compiled on |port /dev/",
    r"picocom v\d|[a-z_ ]+ (is|are) ?:|type \[c-.\]|terminal ready|terminating\.\.\.",
    r"thanks for using picocom|skipping tty reset|fatal: read |term_exitfunc: ",
    # Thonny's.
    r"─{3,}|={3,} restart|%run |backend terminated|connection lost|use .?stop/restart",
    r"process ended with exit code|device is busy|unable to connect|couldn't find the device",
    r"problem in thonny",
)
_MESSAGE = re.compile("|".join(_CIRCUITPYTHON_MESSAGES + _TERMINAL_MESSAGES))
_TRACEBACK = re.compile(
    r"traceback \(|during handling of the above|the above exception was"
    r'|\w+ "[^"]+", \w+ \d+'  # File "code.py", line 3, in any language
)
_EXCEPTION = re.compile(r"[\w.]*(error|exception|interrupt|exit|iteration)(:|$)")
_OWN_EXCEPTION = re.compile(r"[a-z_][\w.]*:")
_GAME_LINES = [f"game {game}" for game in GAMES]


def cleaned_lines(raw_lines: Iterable[NumberedLine]) -> Iterator[NumberedLine]:
    """In lower case, without codes, timestamps, comments, blank lines and tracebacks."""
    in_traceback = False
    for number, raw in raw_lines:
        text = _LEFTOVER_CODE.sub("", visible(raw))
        if stamp := _TIMESTAMP.match(text):
            text = text[stamp.end() :]
        line = clean_line(text).lower()
        if readable_part(line).strip() in _GAME_LINES:  # plugging in can leave a stray byte
            line = readable_part(line).strip()
        if not line:
            continue
        if _TRACEBACK.match(line):
            in_traceback = True
        elif in_traceback and text[0].isspace() and not _starts_as_a_record_does(line):
            pass  # a line of source, which the simulator's tracebacks quote
        else:
            is_exception = _EXCEPTION.match(line) or (in_traceback and _OWN_EXCEPTION.match(line))
            if not (is_exception and (in_traceback or line.startswith("keyboardinterrupt"))):
                yield number, line
            in_traceback = False


def games_in(lines: list[NumberedLine]) -> list[list[NumberedLine]]:
    """Each game's own lines, and any unknown ones among them, for its reader to refuse."""
    starts = [index for index in range(len(lines)) if _starts_a_game(lines, index)]
    ends = [*starts[1:], len(lines)]
    return [_own_lines(lines[start:end]) for start, end in zip(starts, ends, strict=False)]


def _starts_a_game(lines: list[NumberedLine], index: int) -> bool:
    """A misspelt game counts too, or the one before it would be read in its place."""
    line = lines[index][1]
    following = lines[index + 1][1] if index + 1 < len(lines) else ""
    return line in _GAME_LINES or (line.split()[0] == "game" and following.startswith("players"))


def _own_lines(lines: list[NumberedLine]) -> list[NumberedLine]:
    """A message that no line of the game follows has ended it, and anything may come after."""
    last_own = max(
        (index for index, (_, line) in enumerate(lines) if RECORD_LINE.match(line)), default=0
    )
    own = []
    for index, (number, line) in enumerate(lines):
        if not _MESSAGE.match(line):
            own.append((number, line))
        elif index > last_own:
            break
    return own


def _starts_as_a_record_does(line: str) -> bool:
    return line in _GAME_LINES or (bool(RECORD_LINE.match(line)) and "=" not in line)
