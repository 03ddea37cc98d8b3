"""The tours that the budgets are measured on."""

from engine import EASY, EXPERT, NORMAL, OWN_LINE, OWN_THROWS, PERSON, REAL_DICE, SHORT
from host_sim.checks.budget import games, situations
from host_sim.checks.budget.player import Player

_FLAT_VOLTS = 3.3
_FULL_VOLTS = 4.1
_UNTIL_ASLEEP_MS = 600_000
_A_LOOK_MS = 800
_RING_CATCHING_UP_MS = 1500  # the longest that it keeps a picture after the screen has moved on
_LESSON_MS = 300_000
_SETTINGS_AFTER_THE_LANGUAGE = 7
_VERDICTS = tuple(
    "pool_exercise:" + key for key in ("again or back", "again or skip", "next or back")
)


def everything(player: Player) -> None:
    """All that it can in one power-on, so that the heap has time to fragment. Then the rest."""
    for stage in STAGES:
        stage(player)


def a_few_turns(player: Player) -> None:
    player.reach("menus.title", "a")  # past any word about settings.toml
    games.set_up(player, "pool", [PERSON, PERSON])
    games.play_pool(player, turns=4)
    player.idle()


def many_games(player: Player, count: int) -> None:
    """Each game in turn with menus between, and a checkpoint at the title after each."""
    for number in range(count):
        if number % 2:
            games.set_up(player, "fion", [PERSON, NORMAL, NORMAL])
            games.finish_fion(player)
        else:
            games.set_up(player, "pool", [PERSON, EXPERT])
            games.play_pool(player)
        games.pick_after_victory(player, "victory:title screen")
        _browse(player, "title:more", "title:scores")
        _browse(player, "title:more", "title:settings")
        player.checkpoint()


def side_screens(player: Player) -> None:
    player.reach("menus.title")
    player.idle()
    for game in ("pool", "fion"):
        _browse(player, "title:rules", "title:" + game)
    player.pick("title:more")
    player.pick("title:settings")
    player.press("right", "left")  # the language, which draws the page again
    for _ in range(_SETTINGS_AFTER_THE_LANGUAGE):
        player.press("down", "right", "left")
    player.reach("menus.title", "b")
    player.pick("title:more")
    player.pick("title:self-test")
    player.press("b", "select", "up", "a")
    if player.sees("selftest:shake the meter"):
        player.device.shake()
        player.idle()
    player.reach("menus.measures", "a")
    player.reach("menus.title", "a")


def lesson(player: Player) -> None:
    player.pick("title:lesson")
    player.expect("pool_lesson_mistakes:dice swapped", pressing="a")
    player.press("start")
    player.pick("pause:go on")
    player.until(lambda: player.scene == "menus.title", lambda: _follow_tips(player), _LESSON_MS)


def _follow_tips(player: Player) -> None:
    if player.sees("pool_exercise:hop or tip"):
        player.press("select")
    player.press("a")


def crowded_pool(player: Player) -> None:
    player.press("select")  # from here on in the other language, whose texts are longer
    games.set_up(player, "pool", [PERSON, EXPERT, PERSON, EXPERT, PERSON, EXPERT])
    games.play_pool(player, turns=12, watched_turns=5)
    player.idle()
    player.press("right", "left")
    games.roll_in_pool(player)
    player.device.hold("b", _A_LOOK_MS)
    player.idle()
    player.press("start", "a")
    for item in ("pause:odds", "pause:how to play", "pause:settings"):
        player.press("start")
        player.pick(item)
        player.reach("menus.pause", "a")
        player.reach("pool.play", "a")
    _give_a_notice(player)
    player.press("start")
    player.pick("pause:undo")
    games.play_pool(player)
    games.pick_after_victory(player, "pool_menus:review")
    _retry_a_mistake(player)
    player.reach("menus.victory", "right")
    player.press("down", "a")  # undo, which is below the review
    player.reach("pool.play")
    games.play_pool(player)
    player.idle()  # after the whole celebration
    player.pick("victory:title screen")
    player.pick("title:last game")
    games.pick_after_victory(player, "victory:play again")
    player.reach("pool.play")
    games.play_pool(player, turns=1)
    games.leave_game(player)


def _retry_a_mistake(player: Player) -> None:
    player.reach("pool.review")
    if player.sees("pool_review:review hints"):
        player.expect("pool_review:do better", pressing="a")
        player.expect(*_VERDICTS, pressing="a")
        player.reach("pool.review", "b")


def _give_a_notice(player: Player) -> None:
    if player.recorder.reads_battery:
        player.device.battery_volts = _FLAT_VOLTS
        player.reach("menus.notice")
        player.device.battery_volts = _FULL_VOLTS
        player.reach("pool.play", "a")


def crowded_fion(player: Player) -> None:
    games.set_up(player, "fion", [PERSON, PERSON, NORMAL, PERSON])
    games.watch_fion(player, throws=2)
    player.expect(*games.THROWING)
    player.device.wait(_RING_CATCHING_UP_MS)
    player.idle()
    player.press("start", "a", "start")
    player.pick("pause:how to play")
    player.reach("fion.play", "a")
    games.leave_game(player)
    player.pick("title:continue")
    games.watch_fion(player, throws=5)
    games.finish_fion(player)
    games.pick_after_victory(player, "victory:title screen")
    _change_setting(player, "settings:family words")
    games.set_up(player, "fion", [PERSON, NORMAL, PERSON, PERSON], OWN_THROWS | SHORT)
    games.watch_fion(player, throws=5)
    games.finish_fion(player)
    games.pick_after_victory(player, "victory:title screen")


def round_pool_with_real_dice(player: Player) -> None:
    _change_setting(player, "settings:pool view")
    levels = [PERSON, EASY, NORMAL, PERSON, PERSON, PERSON]
    games.set_up(player, "pool", levels, REAL_DICE | OWN_LINE)
    for _ in range(2):  # a person's dice are corrected, and then the computer's
        games.roll_in_pool(player)
        player.press("b")
        player.expect("pool_real_dice:first die hints")
        games.play_pool(player, turns=1)
    games.play_pool(player, turns=24, watched_turns=3)
    player.idle()
    player.press("select")
    player.reach("pool.odds")
    player.reach("pool.play", "a")
    games.roll_in_pool(player)
    player.press("start")
    player.pick("pause:settings")
    _step_setting(player, "settings:pool view")
    player.reach("pool.play", "a")
    games.leave_game(player)


def puzzles(player: Player) -> None:
    """The first, wrongly. Then the hardest: wrongly if that comes to hand, and by the tip."""
    player.pick("title:puzzles")
    player.expect("pool_exercise:again or back", pressing="a")
    player.reach("pool.puzzle_map", "b")
    player.press("left", "left", "left", "a")
    for _ in range(3):
        player.expect("pool_exercise:again or back", "pool_puzzles:star", pressing="a")
        player.press("a", "select")
        player.expect(*_VERDICTS, pressing="a")
        player.press("a")
    player.reach("menus.title", "b")


def scores(player: Player) -> None:
    _browse(player, "title:more", "title:scores")


def fault_sleep_and_restart(player: Player) -> None:
    device = player.device
    games.set_up(player, "pool", [PERSON] * 6)
    games.play_pool(player, turns=6)
    player.recorder.fail_next_die = True
    player.reach("menus.fault", "a")
    player.pick("troubles:back to the game")
    player.reach("pool.play")
    player.until(lambda: not device.backlight, lambda: device.wait(1000), _UNTIL_ASLEEP_MS)
    player.press("b")
    player.reach("menus.pause", "start")
    device.power_cycle()
    player.pick("title:continue")
    games.play_pool(player, turns=2)


def _change_setting(player: Player, name: str) -> None:
    player.pick("title:more")
    player.pick("title:settings")
    _step_setting(player, name)
    player.reach("menus.title", "a")


def _step_setting(player: Player, name: str) -> None:
    player.point_at(name)
    player.press("right")


def _browse(player: Player, menu_item: str, item: str) -> None:
    player.pick(menu_item)
    player.pick(item)
    player.reach("menus.title", "a")


STAGES = (
    side_screens,
    lesson,
    crowded_pool,
    crowded_fion,
    round_pool_with_real_dice,
    puzzles,
    scores,
    fault_sleep_and_restart,
    *situations.ALL,
)
