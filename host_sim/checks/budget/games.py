"""Sets up and plays each game as people would, with buttons and shakes."""

from collections.abc import Sequence

from engine import OWN_LINE, OWN_THROWS, PERSON, REAL_DICE, SHORT
from host_sim.checks.budget.player import Player
from host_sim.checks.driving import BLANK_DIE, CHOOSING, ROLLING

THROWING = ("fion:shake hints", "fion:button hints", "fion:no sensor hints")
_ENTERING = (*BLANK_DIE, "pool_real_dice:first die hints")
_GAME_MS = 3_600_000
_ARROWS = ("up", "down", "left", "right")
_FEWEST_SEATS = {"pool": 2, "fion": 3}
_OPTION_ROWS = {"pool": (REAL_DICE, OWN_LINE), "fion": (OWN_THROWS, SHORT)}


def set_up(player: Player, game: str, levels: Sequence[int], options: int = 0) -> None:
    """From the title."""
    player.reach("menus.title")
    player.pick("title:" + game)
    player.expect("setup:how many players", pressing="a")
    # Whatever table it remembers, a change of the count makes every seat a person's.
    player.press("right", *["left"] * 4, *["right"] * (len(levels) - _FEWEST_SEATS[game]))
    changes = options ^ player.last_options.get(game, 0)
    player.last_options[game] = options
    for option in _OPTION_ROWS[game] if changes else ():
        player.press("down", *["right"] * bool(changes & option))
    player.press("a")
    player.expect("setup:colours")
    player.press("right", "a")
    player.expect("setup:who plays")
    for level in levels:
        player.press(*["right"] * (level if game == "pool" else level != PERSON), "down")
    player.press("a")
    player.expect("setup:start")
    player.press("a")
    player.reach(game + ".play")


def await_pool_roll(player: Player, skip: bool = False) -> None:
    """Until a person is to roll, or the game is over."""
    player.until(
        lambda: player.scene == "menus.victory" or player.sees(*ROLLING, *_ENTERING),
        lambda: _choose(player, skip) if player.sees(*CHOOSING) else _watch(player, skip),
        _GAME_MS,
    )


def roll_in_pool(player: Player, shake: bool = False) -> None:
    if player.sees(*_ENTERING):
        for _ in range(2):
            player.press(*["up"] * player.random.randint(1, 6), "a")
    elif shake:
        player.throw()
    else:
        player.press("a")
    player.expect(*CHOOSING, "pool:watch hints")


def play_pool(player: Player, turns: int = 1000, watched_turns: int = 0) -> None:
    """Stops before a roll, or at the victory. Animations are skipped after `watched_turns`."""
    for turn in range(turns):
        await_pool_roll(player, skip=turn > watched_turns)
        if player.scene == "menus.victory":
            return
        roll_in_pool(player, shake=turn < watched_turns)
    await_pool_roll(player, skip=turns > watched_turns)


def watch_fion(player: Player, throws: int) -> None:
    for _ in range(throws):
        player.until(lambda: player.sees(*THROWING), lambda: _watch_fion(player), _GAME_MS)
        player.throw()
        player.wait_briefly()


def finish_fion(player: Player) -> None:
    """To the victory, holding A through each round."""

    def step() -> None:
        if player.scene == "fion.score":
            player.press("a")
        else:
            player.device.hold("a", 600)

    player.until(lambda: player.scene == "menus.victory", step, _GAME_MS)


def leave_game(player: Player) -> None:
    player.reach("menus.pause", "start")
    player.pick("pause:title screen")
    player.reach("menus.title")


def pick_after_victory(player: Player, item: str) -> None:
    player.reach("menus.victory")
    player.press("down", "up")  # ends the celebration
    player.pick(item)


def _watch_fion(player: Player) -> None:
    if player.sees("fion:round over hints", "fion:score hints"):
        player.press("a")
    else:
        player.wait_briefly()


def _watch(player: Player, skip: bool) -> None:
    if skip:
        player.press("left")
    else:
        player.wait_briefly()


def _choose(player: Player, skip_wait: bool) -> None:
    """Looks at some jumps, then mostly takes the coach's, so that the game ends."""
    buttons = player.random.choices(_ARROWS, k=1 if skip_wait else 3)
    if player.random.random() < 0.9:
        buttons.append("select")
    going_back = player.sees("pool:second hints") and player.random.random() < 0.3
    for button in [*buttons, "b" if going_back else "a"]:
        if not player.sees(*CHOOSING):
            return
        player.press(button)
    if not skip_wait:
        player.device.wait(700)
