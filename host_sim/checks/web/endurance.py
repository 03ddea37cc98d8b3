"""`python -m host_sim.checks.web.endurance FILE`: plays on in a real tab, and watches its memory.

The memory is that of Chromium's processes, so canvases and sound count too.
"""

import argparse
import contextlib
import re
import sys
import time
from collections import Counter
from pathlib import Path

import psutil

from host_sim.checks.driving import FIRST_JUMP
from host_sim.checks.web.tab import TELEVISION, Tab, chromium
from host_sim.formats.texts import is_among
from host_sim.process import run_command

_REPORT_MINUTES = 5
_PRESS_EVERY_MS = 500
_FASTER_CLOCK = (
    "{ const now = performance.now.bind(performance); performance.now = () => %f * now(); }"
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="as `plouf web` wrote it")
    parser.add_argument("--minutes", type=int, default=60, help="by the page's clock")
    parser.add_argument("--speed", type=float, default=1, help="of the page's clock")
    args = parser.parse_args()
    with chromium() as browser, browser.new_context(**TELEVISION) as context:
        context.add_init_script(_FASTER_CLOCK % args.speed)
        tab = Tab(context, args.file.resolve().as_uri(), virtual_time=False)
        start, games = time.monotonic(), 0
        for minute in range(0, args.minutes + 1, _REPORT_MINUTES):
            while (time.monotonic() - start) * args.speed < 60 * minute:
                games += _play_on(tab, games, args.speed)
            print(f"Minute {minute}, {games} games over. MB: {_megabytes(tab)}", flush=True)
        print(*tab.errors, sep="\n", end="")
        return int(bool(tab.errors) or not games)


def _play_on(tab: Tab, games: int, speed: float) -> bool:
    """True at the end of a game. The other game comes next."""
    tab.wait(round(_PRESS_EVERY_MS / speed))
    texts = tab.texts()
    if is_among("victory:play again", texts):
        tab.wait(3000)
        tab.press("up", "a")
        tab.wait(1000)
        tab.press(*["down"] * ((games + 1) % 2), "a")
        return True
    tab.press(*["select"] * any(is_among(name, texts) for name in FIRST_JUMP), "a")
    return False


def _megabytes(tab: Tab) -> dict[str, float]:
    """What each kind of process holds for itself alone."""
    sizes: Counter[str] = Counter()
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                kind = re.search(r"--type=(renderer|gpu)|=(audio)\.", " ".join(process.cmdline()))
                sizes[kind[1] or kind[2] if kind else "others"] += process.memory_full_info().uss
    sizes["of the renderer, WebAssembly"] = tab.page.evaluate("probes.memory.buffer.byteLength")
    sizes["JavaScript"] = tab.devtools.send("Runtime.getHeapUsage")["usedSize"]
    return {kind: round(size / 1e6, 1) for kind, size in sizes.items()}


if __name__ == "__main__":
    sys.exit(run_command(main))
