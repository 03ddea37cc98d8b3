"""The gallery's screens in the lesson and the puzzles."""

from engine.pool.puzzles import BEST, BLOCK, PUZZLES, WIN, Puzzle
from engine.save import PUZZLES_SECTION
from host_sim.checks.driving import pick, sees, wait_for
from host_sim.checks.gallery.staging import Screens, staged_save
from host_sim.device import Device

_VERDICTS = ("pool_exercise:again", "pool_exercise:again or back", "pool_exercise:next or back")
_PAGES_BEFORE = {
    "no overshoot": ("watch the jump", "one too far", "the lap"),
    "win": ("a die to play", "both dice"),
}
_PUZZLES_A_ROW = 18


def _lesson(language: str) -> Screens:
    with Device(nvm=staged_save(language=language).pack()) as device:
        pick(device, "title:lesson")
        for key in ("the aim", "the lanes", "the buttons", "shake to roll", "dive", "dive, done"):
            wait_for(device, "pool_lesson:" + key, pressing="a")
            yield "lesson: " + key, device
        for key in ("split", "sum", "difference", "push", "no overshoot", "win"):
            for page in _PAGES_BEFORE.get(key, ()):
                wait_for(device, "pool_lesson:" + page, pressing="a")
                yield "lesson: " + page, device
            wait_for(device, "pool_lesson:" + key, pressing="a")
            wait_for(device, "pool_exercise:again", pressing="a")
            yield f"lesson: {key}, again", device
            device.press("a", "select")
            yield "lesson: " + key, device
            wait_for(device, f"pool_lesson:{key}, done", pressing="a")
            yield f"lesson: {key}, done", device
        device.press("start")
        yield "lesson: pause", device


def _puzzles(language: str) -> Screens:
    save = staged_save(language=language)
    save.sections[PUZZLES_SECTION] = b"\xfc\xfb\xbe\xef\x7f\x06"
    with Device(nvm=save.pack()) as device:
        pick(device, "title:puzzles")
        yield "puzzles", device
        device.press("a")
        yield from _answer(device, "puzzle 1")
        device.press("a", "select")
        wait_for(device, *_VERDICTS, pressing="a")
        yield "puzzle solved", device
    for kind, name in ((WIN, "win"), (BEST, "best"), (BLOCK, "block")):
        number = next(n for n in range(PUZZLES, 0, -1) if Puzzle(n).kind == kind)
        rows_up, columns = divmod(PUZZLES + 1 - number, _PUZZLES_A_ROW)
        with Device(nvm=staged_save(language=language).pack()) as device:
            pick(device, "title:puzzles")
            device.press(*["up"] * rows_up, *["left"] * columns, "a")
            yield from _answer(device, f"puzzle: {name}")


def _answer(device: Device, name: str) -> Screens:
    """With the first move that comes to hand."""
    yield name, device
    while not sees(device, *_VERDICTS):
        device.press("a")
    yield name + ", answered", device
    if not sees(device, "pool_exercise:again or back", "pool_puzzles:star"):
        device.press("a")
        yield name + ", in figures", device


TOURS = (_lesson, _puzzles)
