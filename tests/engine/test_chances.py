from random import Random

import numpy as np
import pytest

from engine.pool.chances import CERTAIN, chances, chances_after
from engine.pool.coach import rolls_in_36
from engine.pool.referee import checked_pool
from engine.pool.roles import find_roles
from engine.pool.rules import CELLS, FROGS, Pool
from host_sim.checks import calibration
from host_sim.generators.strategy import forecaster, self_play
from tests.engine.test_computer import crowded_pool


def test_they_add_up_and_no_unfinished_game_is_certain():
    chance = Random(1)
    for _ in range(400):
        pool = crowded_pool(chance, own_line=True)
        by_seat = chances(pool)
        assert sum(by_seat) == CERTAIN
        assert min(by_seat) > 0
        assert by_seat[pool.turn] > CERTAIN * rolls_in_36(pool, pool.turn) / 36


def test_the_numbers_of_the_seats_and_of_the_rays_do_not_matter():
    chance = Random(2)
    for _ in range(200):
        pool = crowded_pool(chance)
        cells = pool.cells[FROGS:] + pool.cells[:FROGS]
        if all(cells):
            cells = bytes((cell + 6) % CELLS + 1 for cell in cells)
        by_seat = chances(pool)
        assert chances(Pool(cells, (pool.turn - 1) % pool.seats)) == by_seat[1:] + by_seat[:1]


def test_a_win_is_certain_and_a_gift_too_unless_the_rule_is_own_line():
    rows = [[1, 5, 5, 5, 5], [12, 13, 13, 13, 13]]
    assert chances_after(checked_pool(rows), 0x14) == [CERTAIN, 0]
    assert chances_after(checked_pool(rows), 0x1B) == [0, CERTAIN]
    assert 0.3 < chances_after(checked_pool(rows, own_line=True), 0x1B)[0] / CERTAIN < 0.7


def test_a_line_within_reach_of_a_push_is_worth_less():
    line = [8, 12, 12, 12, 12]
    within_reach = chances(checked_pool([[7, 8, 9, 8, 9], line]))[1]
    out_of_reach = chances(checked_pool([[13, 14, 15, 14, 15], line]))[1]
    assert out_of_reach - within_reach > CERTAIN // 20


@pytest.mark.parametrize("seats", forecaster.SEAT_COUNTS)
def test_the_board_works_out_what_the_trainer_does(seats):
    games = self_play.play(seats, 12, np.random.RandomState(seats), stray_share=0.2)
    cells = games.cells[..., :: seats + 1]
    forecasts = forecaster.forecast(forecaster.terms_of(cells), forecaster.shipped_table(seats))
    on_board = [chances(Pool(cells[..., index].tobytes())) for index in range(cells.shape[-1])]
    assert np.abs(np.array(on_board) / CERTAIN - forecasts.T).max() < 0.004


@pytest.mark.parametrize(("seats", "games"), [(2, 2000), (4, 1000)])
def test_they_come_true_in_games_between_experts(seats, games):
    bands = [band for band in calibration.measure(seats, games, 7) if band.forecasts > 2000]
    assert len(bands) >= 5
    for band in bands:
        assert abs(band.won_percent - band.foretold_percent) < 3, band


def test_a_side_pushed_into_line_has_the_roles_of_four_at_home():
    in_line, one_away = [0] * FROGS, [0] * FROGS
    find_roles(bytearray([5, 5, 5, 5, 5]), 0, in_line, 0)
    find_roles(bytearray([5, 5, 5, 5, 1]), 0, one_away, 0)
    assert in_line == [one_away[0]] * FROGS
