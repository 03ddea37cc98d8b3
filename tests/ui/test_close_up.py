import random
from itertools import combinations, product

import pytest

from engine import EXPERT
from engine.pool.rules import FROGS, ahead, step
from engine.settings import SPEED
from host_sim.checks import driving
from host_sim.checks.gallery.staging import staged_save
from host_sim.generators.art import lanes
from tests.playing import (
    GIFT,
    PIXELS_A_FRAME,
    SCATTERED,
    TWO,
    jump,
    play_to_the_end,
    read,
    roll,
    turns,
    wait_for,
)
from tests.ui.looking import CHOSEN, FOLD, LANDING, MOVED, PUSHED, CloseUp, RoundPool
from tests.ui.steering import chosen_frog, previewed_distance
from tests.ui.tidiness import untidy

SIX = "game pool; players yellow green red orange blue purple"
THREE = "game pool; players yellow green red"
FROG_NUMBERS = range(1, FROGS + 1)
both_views = pytest.mark.parametrize("look", [CloseUp, RoundPool])


def assert_every_frog_is_seen(view, pool):
    for seat, frog in product(range(pool.seats), FROG_NUMBERS):
        cell = pool.cell(seat, frog)
        if cell in view.cells:
            assert view.shows_frog(seat, frog, cell) or not (cell or seat == pool.turn), (
                seat,
                frog,
            )
        elif cell:
            assert view.shows_dot(seat, frog, cell), (seat, frog)


class Onlooker:
    """Looks at the close-up after each press, and holds it to all that it promises."""

    def __init__(self, device):
        self._device = device
        self._cells = CloseUp(device).cells
        self.moves_of_the_view = self.pushes = 0
        device.frames.clear()

    def see_a_jump(self, pool):
        view, distance = CloseUp(self._device), previewed_distance(self._device)
        frog = chosen_frog(view, pool)
        start = pool.cell(pool.turn, frog)
        pushed = pool.pushed_by(step(frog, distance)) if distance else []
        way = [start] + [ahead(start, 1 + it) for it in range(distance + len(pushed))]
        assert {way[0], *way[distance:]} <= set(view.cells)
        assert not distance or view.shows_mark(LANDING, frog, way[distance])
        assert FOLD not in view.cells or len(way) > len(view.cells)
        self.pushes += len(pushed)
        was_in_view = any(self._cells[at : at + len(way)] == way for at in range(len(self._cells)))
        self._see(view, pool, may_move=FOLD in self._cells or not was_in_view)
        return step(frog, distance)

    def see_a_rest(self, pool):
        """The view may go to the player's own frogs, if it lacks any."""
        view, own = CloseUp(self._device), {pool.cell(pool.turn, it) for it in FROG_NUMBERS}
        assert own & set(view.cells)
        self._see(view, pool, may_move=FOLD in self._cells or not own <= set(self._cells))

    def _see(self, view, pool, may_move):
        assert_every_frog_is_seen(view, pool)
        assert untidy(self._device.labels()) == []
        has_moved = view.cells != self._cells
        assert may_move or not has_moved
        long_frames = [frame for frame in self._device.frames if frame.pixels > PIXELS_A_FRAME]
        assert len(long_frames) <= has_moved, long_frames
        self.moves_of_the_view += has_moved
        self._cells = view.cells
        self._device.frames.clear()


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("fr", 2)])
def test_six_players_always_see_the_jump_and_the_view_moves_only_when_it_must(
    switch_on, language, seed
):
    save, rng = staged_save(SIX, language=language), random.Random(seed)
    save.settings[SPEED] = 2
    device = switch_on(save, seed=seed)
    onlooker = Onlooker(device)
    for _ in range(36):
        pool, played = read(device.records()[-1]).pool, len(turns(device))
        onlooker.see_a_rest(pool)
        device.press("a")
        while len(turns(device)) == played:
            driving.wait_for(device, "pool:first hints", "pool:second hints", "pool:last hints")
            for button in (rng.choice(("up", "down", "left", "right")), "select"):
                onlooker.see_a_jump(pool)
                if button != "select" or not driving.sees(device, "pool:last hints"):
                    device.press(button)
            chosen = onlooker.see_a_jump(pool)
            device.press("a")
            pool.swim(chosen)
        driving.wait_for(device, "pool_shaken_dice:roll hints")
    assert onlooker.moves_of_the_view > 10
    assert onlooker.pushes > 10


def test_a_move_of_the_view_redraws_the_frogs_and_little_of_the_water(switch_on):
    device = switch_on(f"{TWO}; position 3,3,3,3,16/4,4,4,4,5", dice=[1, 2])
    roll(device)
    for _ in range(FROGS):
        cells_before = CloseUp(device).cells
        device.frames.clear()
        device.press("up")
        if CloseUp(device).cells != cells_before:
            break
    assert CloseUp(device).cells != cells_before
    assert sum(frame.pixels for frame in device.frames) < 13 * 12 * FROGS * 15  # the lanes alone


def test_the_longest_jump_and_the_five_frogs_that_it_pushes_are_all_in_view(switch_on):
    rows = "/".join(f"{14 + seat},{seat},{seat},{seat},{seat + 9}" for seat in range(1, 6))
    device = switch_on(f"{SIX}; position 3,8,8,8,6/{rows}", dice=[6, 6])
    onlooker = Onlooker(device)
    roll(device)
    pool = read(device.records()[-1]).pool
    onlooker.see_a_jump(pool)
    device.press("right")
    assert onlooker.see_a_jump(pool) == step(1, 12)
    assert onlooker.pushes == 5
    assert device.shows("Pushes 5 rivals")


def test_the_computers_jumps_are_in_view_too(switch_on):
    device = switch_on(f"{TWO}; position 3,20,14,9,6/12,1,17,23,8", levels=[EXPERT, EXPERT], seed=3)
    seen = set()
    while len(turns(device)) < 12:
        device.wait(300)
        if previewed_distance(device) and not device.shows("has played"):
            view = CloseUp(device)
            places = list(product(FROG_NUMBERS, view.cells))
            marks = [[at for at in places if view.shows_mark(it, *at)] for it in (CHOSEN, LANDING)]
            if marks[0]:
                [(frog, start)], [landing] = marks
                assert landing == (frog, ahead(start, previewed_distance(device)))
                seen.add((len(turns(device)), frog))
    assert len(seen) >= 12


def test_every_frog_is_eleven_pixels_wide_and_each_players_has_its_own_shape():
    """These are the drawings that the other tests find whole on the screen."""
    for frog in FROG_NUMBERS:
        shapes = [set(lanes.frog(colour, frog).pixels) for colour in range(6)]
        assert all(len({x for x, _ in shape}) >= 11 for shape in shapes)
        assert all(len(one ^ other) >= 6 for one, other in combinations(shapes, 2))


@both_views
def test_the_chosen_frog_is_marked_even_for_one_cell_and_hides_nobody(switch_on, look):
    record = f"{THREE}; position 8,7,9,6,10/9,8,10,7,11/7,6,8,8,9"
    device = switch_on(record, dice=[1, 4], round_pool=look is RoundPool)
    pool = read(record).pool
    roll(device)
    for chosen in FROG_NUMBERS:
        view = look(device)
        assert previewed_distance(device) == 1
        assert chosen_frog(view, pool) == chosen
        for seat, frog in product(range(3), FROG_NUMBERS):
            assert view.shows_frog(seat, frog, pool.cell(seat, frog)), (chosen, seat, frog)
        device.press("up")


@both_views
def test_the_next_player_sees_the_roll_what_moved_and_who_pushed_them(switch_on, look):
    device = switch_on(SCATTERED, dice=[1, 4], round_pool=look is RoundPool)
    roll(device)
    jump(device)
    jump(device, "up")
    assert turns(device) == ["1 4: 1+1 3+4"]
    assert device.shows("♣1 +1") and device.shows("♣3 +4")
    assert device.shows("● Yellow pushed ♣1,3")
    view = look(device)
    assert view.shows_mark(MOVED, 1, 9) and view.shows_mark(MOVED, 3, 13)
    assert view.shows_mark(PUSHED, 1, 10) and view.shows_mark(PUSHED, 3, 14)
    roll(device)
    assert not device.shows("pushed")
    assert not look(device).shows_mark(PUSHED, 3, 14)


def test_a_push_is_told_to_its_victim_however_many_play_between_and_only_once(switch_on):
    record = f"{THREE}; position 8,7,9,3,6/15,15,16,17,18/9,12,13,11,14"
    device = switch_on(record, dice=[3, 4] + [2, 2] * 4)
    roll(device)
    jump(device, "left")
    news = []
    for _ in range(4):
        news += [text for text in device.texts() if "pushed" in text or "played" in text]
        roll(device)
        jump(device, "left")
    assert turns(device)[0] == "3 4: 1+1"
    assert news == [
        "● Yellow has played",
        "● Yellow pushed your ♣1",
        "▲ Red has played",
        "● Yellow has played",
    ]
    assert device.shows("■ Green has played")


def test_the_victory_is_on_the_round_pool_and_says_when_a_push_decided_it(switch_on):
    device = switch_on(GIFT, dice=[1, 2])
    wait_for(device, "Lined up", pressing="a")
    assert all(RoundPool(device).shows_frog(1, frog, 5) for frog in FROG_NUMBERS)
    assert device.shows("push by ● Yellow")
    play_to_the_end(device)
    assert device.shows("■ Green wins! Pushed into line by ● Yellow")
