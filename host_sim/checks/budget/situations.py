"""What a tour would seldom meet by chance. Each starts from a save that leads straight there."""

import struct

from engine import EASY, PERSON
from engine.match import Table
from engine.pool.match import GameMatch
from engine.pool.referee import checked_pool
from engine.pool.rules import FROGS, join, roll_of, step
from engine.save import LADDER_SECTION
from engine.settings import POOL_VIEW
from host_sim.checks.budget import games
from host_sim.checks.budget.player import Player
from host_sim.checks.gallery.pool import CROWD, GIFT, NEARLY_WON
from host_sim.checks.gallery.staging import newer_save, staged_save

_LAST_STONE = "game fion; players yellow purple red orange; stones 3 2 2 1; round 2 1 1 1 3"
_TWO_FINISH_THEN_ROLL_OFF = (5, 2, 2, 5, 5, 5, 6, 4)
_GREEN_NEEDS_12 = [[1, 24, 7, 4, 7], [5, 17, 17, 17, 17]]
_A_MISSED_WIN_THEN_A_WIN = (6, 1, 2, 2, 1, 1)
_POOL_SAVED_BY_RELEASE_1 = bytes.fromhex(
    "506c6f756601ac000101020202010200002c000000200000001a000000250000002200000017000000160000"
    "00100000000b0000000d0000000e000000140000000200000000010000000000000000000000000000000000"
    "000000000000000302000100020003000011070d0303051006060604060f020706400006000b002600060414"
    "26143602070303050000490060000000000000000000000000000076000e00f8ff3700010511253551040502"
    "07061613fa392e2900"
)


def pushes_in_a_crowd(player: Player) -> None:
    for view in range(2):
        save = staged_save(CROWD, language="fr")
        save.settings[POOL_VIEW] = view
        _continue(player, save.pack(), (5, 1))
        player.press("right")  # which scrolls only the close-up
        games.roll_in_pool(player)
        player.press("up", "up", "down", "down", "right", "right", "a")
        games.await_pool_roll(player)


def a_first_jump_that_lines_up_a_rival(player: Player) -> None:
    _continue(player, staged_save(GIFT).pack(), (1, 2))
    games.roll_in_pool(player)
    for _ in range(FROGS):
        player.press("down", "right", "left")


def a_win_that_earns_a_challenge(player: Player) -> None:
    save = staged_save(NEARLY_WON, [PERSON, EASY])
    save.sections[LADDER_SECTION] = struct.pack("<H", 2)
    save.settings[POOL_VIEW] = 1
    _continue(player, save.pack(), _A_MISSED_WIN_THEN_A_WIN)
    games.roll_in_pool(player)
    player.press("right", "a")
    games.await_pool_roll(player)
    games.roll_in_pool(player)
    player.press("select")
    player.expect("pool_seldom:lined up", pressing="a")
    games.pick_after_victory(player, "pool_menus:review")
    player.expect("pool_review:do better", pressing="a")
    player.press("select")
    player.expect("pool_review:better", pressing="a")
    player.reach("menus.victory", "a")
    player.press("up", "a")  # the challenge
    player.reach("pool.play")


def a_mistake_that_is_hard_to_explain(player: Player) -> None:
    """The review looks for every other fault first."""
    match, save = GameMatch(Table("pool", [0, 1]), checked_pool(_GREEN_NEEDS_12)), staged_save()
    match.table.levels = [PERSON, EASY]
    match.take_roll(roll_of(6, 5))
    match.play(join(step(1, 6), step(4, 5)))
    save.game = match.pack()
    _continue(player, save.pack(), (6, 6))
    games.pick_after_victory(player, "pool_menus:review")
    player.expect("pool_faults:fault 10", pressing="a")
    player.press("start")
    player.pick("pause:end review")
    player.reach("menus.victory")


def a_roll_off(player: Player) -> None:
    _continue(player, staged_save(_LAST_STONE).pack(), _TWO_FINISH_THEN_ROLL_OFF)
    games.watch_fion(player, throws=2)
    player.expect("fion:round over hints")
    player.reach("menus.victory", "a")


def a_save_of_release_1(player: Player) -> None:
    _continue(player, _POOL_SAVED_BY_RELEASE_1)
    games.play_pool(player, turns=1)


def bad_saves(player: Player) -> None:
    """Last, since a console with an FRAM must lose it to read the flash."""
    save = staged_save(CROWD)
    player.device.set_fram_fitted(False)
    for memory in (save.pack()[:-1], save.pack() + save.pack()[:40]):
        player.switch_on_with(memory)
        player.expect("troubles:damaged", "troubles:earlier")
        player.reach("menus.title", "a")
    save.game = save.game[:-9]
    player.switch_on_with(save.pack())
    player.expect("troubles:impossible game", pressing="a")
    player.switch_on_with(newer_save(save))
    player.expect("troubles:erase the save")
    player.press("down", "a")
    player.reach("menus.title")


def _continue(player: Player, memory: bytes, dice: tuple[int, ...] = ()) -> None:
    player.switch_on_with(memory, dice)
    player.reach("menus.title", "a")  # past any word about the FRAM
    player.pick("title:continue")
    player.until(lambda: player.scene.endswith(".play"), player.wait_briefly, 5000)


ALL = (
    pushes_in_a_crowd,
    a_first_jump_that_lines_up_a_rival,
    a_win_that_earns_a_challenge,
    a_mistake_that_is_hard_to_explain,
    a_roll_off,
    a_save_of_release_1,
    bad_saves,
)
