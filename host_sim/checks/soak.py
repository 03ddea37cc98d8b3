"""A seeded monkey mashes the console: `python -m host_sim.checks.soak STEPS [SEED]`."""

import argparse
import random
from collections import Counter
from collections.abc import Callable

from tqdm import trange

from engine import HOUSE_RULES
from engine.settings import POOL_VIEW
from host_sim.checks.driving import BLANK_DIE, FIRST_JUMP, sees
from host_sim.device import Device
from host_sim.formats.record_files import record_in
from host_sim.formats.saves import save_in
from host_sim.formats.texts import is_among
from host_sim.virtual.boards import ARROWS, BOARDS, BUTTONS

# The tally counts the steps that end with each of these texts on the screen.
_SIGNS = {
    "lesson": "pool_lesson:dive",
    "puzzles": "pool_puzzles:puzzles heading",
    "review": "pool_review:graph",
    "settings": "settings:settings hints",
    "own throws": "fion:your throw",
    "real dice": "pool_real_dice:enter the dice",
}
_HOUSE_RULES = tuple(f"rule {name}" for _, name, _ in HOUSE_RULES)
_VIEWS = ("close-up", "round pool")
PLACES = (*_SIGNS, *_HOUSE_RULES, *_VIEWS)

_ESCAPE_EVERY = 2500
_ESCAPE_PRESSES = 3000
_RACE_PRESSES = 400
_RING_LIMIT_MA = 150


class SoakError(Exception):
    """The firmware did something that it must never do."""


def soak(board: str, steps: int, seed: int, progress: bool = False) -> Counter[str]:
    """Raises SoakError at the first fault. Counts games, virtual minutes, and `PLACES` met."""
    rng = random.Random(seed)
    tally: Counter[str] = Counter()
    with Device(board, seed=seed) as device:
        actions, weights = zip(*_actions(device, rng), strict=True)
        for step in trange(1, steps + 1, disable=not progress, desc=board):
            rng.choices(actions, weights)[0]()
            if not device.powered:
                device.power_cycle()
            tally.update(_places_in_sight(device))
            if step % _ESCAPE_EVERY == 0 or step == steps:
                _escape(device, rng)
            if device.crash or device.peak_ring_ma > _RING_LIMIT_MA:
                fault = device.crash or f"the ring drew {device.peak_ring_ma} mA"
                raise SoakError(f"{board}, seed {seed}, step {step}: {fault}")
        if device.damaged_files():
            raise SoakError(f"{board}, seed {seed}: it damaged {device.damaged_files()}")
        for record in device.records():
            reader = record_in(record)
            tally[reader.game + " records"] += 1
            tally[reader.game + " games finished"] += bool(reader.summary()["winners"])
            tally.update(rule for rule in _HOUSE_RULES if rule in record)
        tally["virtual minutes"] = device.now_ms // 60_000
    return tally


def _places_in_sight(device: Device) -> list[str]:
    shown = device.texts()
    places = [place for place, name in _SIGNS.items() if is_among(name, shown)]
    if any(is_among(name, shown) for name in FIRST_JUMP):
        places.append(_VIEWS[save_in(device.flash.bytes, device.slots)[0].settings[POOL_VIEW]])
    return places


def _actions(device: Device, rng: random.Random) -> list[tuple[Callable[[], None], float]]:
    """Mostly what moves a game on, or the monkey would never see an ending."""

    def chord() -> None:
        buttons = rng.sample(BUTTONS, rng.randint(2, 5))
        for down in (True, False):
            for button in buttons:
                device.set_button(button, down)
                device.wait(rng.randrange(30))

    def flat_battery() -> None:
        device.battery_volts = rng.uniform(3.3, 4.2)

    def wander_from_the_title() -> None:
        device.power_cycle()
        device.press(*["right"] * rng.randrange(2), *["down"] * rng.randrange(4), "a")

    def lay_another_table() -> None:
        device.power_cycle()
        device.press(*["down"] * (sees(device, "title:continue") + rng.randrange(2)), "a")
        device.press(*["a"] * sees(device, "setup:replace heading"))
        for _ in range(3):  # the number of players, and the game's options
            device.press(*["right"] * rng.randrange(2), "down")
        device.press(*["a"] * rng.choice((1, 4, 4)))

    def change_a_setting() -> None:
        """In a game. The view is last but for the family words, which not every language has."""
        row = rng.choice([["up"], ["up", "up"], ["down"] * rng.randrange(7)])
        device.press("start", "up", "up", "a", *row, rng.choice(("left", "right")), "b", "b")

    def race_to_the_end() -> None:
        """On the coach's advice, and then on to some row of the victory's menu."""
        for _ in range(_RACE_PRESSES):
            if sees(device, "victory:play again") or not device.powered:
                break
            if sees(device, *FIRST_JUMP):
                device.press("select")
            elif sees(device, *BLANK_DIE):
                device.press(*["up"] * rng.randint(1, 6))
            device.press("a")
        device.press(*["down"] * rng.choice((0, 1, 1, 2, 3)), "a")

    return [
        (lambda: device.press("a"), 40),
        (lambda: device.press("select", "a"), 15),
        (lambda: device.press(rng.choice(ARROWS)), 25),
        (lambda: device.press("b"), 3),
        (lambda: device.press("start"), 0.5),
        (chord, 0.5),
        (lambda: device.hold(rng.choice(BUTTONS), rng.randrange(1200)), 1),
        (lambda: device.wait(rng.randrange(600)), 5),
        (lambda: device.wait(200_000), 0.005),
        (device.shake, 2),
        (device.bump, 0.5),
        (lambda: device.set_accelerometer_answering(rng.random() < 0.8), 0.1),
        (flat_battery, 0.05),
        (device.touch_drive, 0.05),
        (device.power_cycle, 0.05),
        (lambda: device.set_usb(rng.random() < 0.3), 0.05),
        (wander_from_the_title, 1),
        (lay_another_table, 1.5),
        (change_a_setting, 1.2),
        (race_to_the_end, 0.5),
        (lambda: device.cut_power_at_flash_step(rng.randrange(20)), 0.02),
    ]


def _escape(device: Device, rng: random.Random) -> None:
    """Some presses must lead from this screen to the title."""
    device.cut_power_at_flash_step(None)
    stuck_on = device.texts()
    for _ in range(_ESCAPE_PRESSES):
        if sees(device, "title:title hints") or device.crash:
            return
        device.press(rng.choice(("a", "a", "b", "start", "up", "up")))
    raise SoakError(f"no way out from {stuck_on}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m host_sim.checks.soak", description=__doc__)
    parser.add_argument("steps", type=int, help="shared out among the boards")
    parser.add_argument("seed", type=int, nargs="?", default=0)
    args = parser.parse_args()
    for index, board in enumerate(BOARDS):
        tally = soak(board, args.steps // len(BOARDS), args.seed + index, progress=True)
        print(board, dict(sorted(tally.items())), flush=True)


if __name__ == "__main__":
    main()
