"""`plouf shakes`: scores the shake detector on traces, or on synthetic motions."""

import argparse
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from host_sim.errors import InputError
from host_sim.formats.motion_files import read_motion
from host_sim.formats.trace_folders import traces_in
from host_sim.virtual import motions
from host_sim.virtual.parts.hand import RATE_HZ, Sample
from host_sim.virtual.shake_scoring import SENSITIVITIES, count_rolls

_ROLLS_WANTED = {"rolls": 1, "must-not-roll": 0}  # by the name of a trace's folder
_HOW_OFTEN = {1: "once", 0: "never", None: ""}
_DRAWS = 500


class _Score(NamedTuple):
    seconds: float
    rolls: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a trace, an app's unpacked export, or a folder of them. Each under a folder named "
        f"rolls must roll once, and none under must-not-roll "
        f"(default: {_DRAWS} of each synthetic motion)",
    )
    parser.add_argument(
        "--sensitivity",
        type=str.lower,
        choices=SENSITIVITIES,
        default="normal",
        help="as in the console's settings (default: normal)",
    )


def run(args: argparse.Namespace) -> int:
    scores: dict[tuple[str, int | None], list[_Score]] = defaultdict(list)

    def score(kind: str, wanted: int | None, motion: Sequence[Sample]) -> int:
        rolls = count_rolls(motion, args.sensitivity)
        scores[kind, wanted].append(_Score(len(motion) / RATE_HZ, rolls))
        return rolls

    status = 0
    for file in [file for path in args.paths for file in traces_in(path)]:
        wanted = _rolls_wanted(file)
        try:
            rolls = score(re.sub(r"(?<=\D)[-_ \d]+$", "", file.stem), wanted, read_motion(file))
            if wanted not in (None, rolls):
                raise InputError(f"rolls: {rolls}, where there should be {wanted}", file)
        except InputError as error:
            print(error, file=sys.stderr, flush=True)
            status = 1
    if not args.paths:
        for generator in motions.SHAKES + motions.OTHER_MOTIONS:
            rng, wanted = random.Random(generator.__name__), int(generator in motions.SHAKES)
            for _ in range(_DRAWS):
                score(f"synthetic {generator.__name__}", wanted, generator(rng))
    if scores:
        print("\n".join(_table(scores)))
    return status


def _rolls_wanted(file: Path) -> int | None:
    folders = (folder.name.lower() for folder in file.absolute().parents)
    return next((_ROLLS_WANTED[name] for name in folders if name in _ROLLS_WANTED), None)


def _table(scores: dict[tuple[str, int | None], list[_Score]]) -> Iterator[str]:
    row = f"{{:{max(len('Motion'), *(len(kind) for kind, _ in scores))}}}  {{:11}}" + "{:>9}" * 5
    yield row.format("Motion", "Should roll", "Traces", "Seconds", "No roll", "One", "More")
    for (kind, wanted), of_kind in scores.items():
        rolls = [min(score.rolls, 2) for score in of_kind]
        seconds = round(sum(score.seconds for score in of_kind))
        yield row.format(kind, _HOW_OFTEN[wanted], len(rolls), seconds, *map(rolls.count, range(3)))
