"""`python -m host_sim.checks.web`: measures the page in real time. Run it on an idle machine."""

import statistics
import sys
import tempfile
from pathlib import Path

from host_sim.checks.web import measures
from host_sim.checks.web.tab import chromium
from host_sim.frontends.web.document import document
from host_sim.frontends.web.interpreter import interpreter
from host_sim.process import run_command

_SLOWDOWN = 4
_STARTS = 5
_SECONDS = 20
_GAMES = 20
_SET_UPS = {
    "Pool Party, six players": ["a", *["right"] * 4, *"aaaa"],
    "Le Fion de Poule, four players": ["down", "a", "right", *"aaaa"],
}


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        file = Path(folder, "plouf.html")
        print(f"{file.write_bytes(document(interpreter()).encode()):,} bytes")
        print(f"Chromium {browser.version}")
        url = file.as_uri()
        for slowdown in (1, _SLOWDOWN):
            times = [measures.title_ms(browser, url, slowdown) for _ in range(_STARTS)]
            median, worst = statistics.median(times), max(times)
            print(f"Title, slowed {slowdown} times: {median:.0f} ms, at worst {worst:.0f}")
        for name, presses in _SET_UPS.items():
            counts = measures.frames_each_second(
                browser, f"{url}?seed=1", presses, _SLOWDOWN, _SECONDS
            )
            mean, worst = statistics.mean(counts), min(counts)
            print(f"{name}, slowed {_SLOWDOWN} times: {mean:.1f} frames a second, at worst {worst}")
        for number, memory in enumerate(measures.memory_over_games(browser, url, _GAMES), 1):
            print(f"After game {number}: {memory}")
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
