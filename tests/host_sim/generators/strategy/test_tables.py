"""When one of these fails, `python -m host_sim.generators.strategy.tables` remakes the tables."""

import json
from itertools import islice
from random import Random

import numpy as np
import pytest

from engine import EXPERT
from engine.pool import table_files
from engine.pool.computer import choose
from engine.pool.rules import FROGS, NOBODY, Pool
from host_sim.generators.strategy import batch, features, tables


def test_the_solved_table_is_current():
    assert (tables.FOLDER / tables.SOLVED).read_bytes() == tables.solved_table()


@pytest.mark.parametrize("name", tables.RECIPES)
def test_trained_tables_are_current(name):
    first_rounds = list(islice(tables.training(name), tables.CHECKED_ROUNDS))
    found = tables.digests(name, first_rounds, (tables.FOLDER / name).read_bytes())
    assert found == json.loads(tables.DIGESTS.read_text())[name]


@pytest.mark.parametrize("seats", [2, 3, 4, 6])
def test_the_trainer_plays_as_the_board_does(seats):
    table = (tables.FOLDER / ("duel.bin" if seats == 2 else "crowd.bin")).read_bytes()
    weights = np.array(list(table), np.int16) - 128
    chance = Random(seats)
    pool = Pool(bytes(FROGS * seats))
    for _ in range(400):
        dice = chance.randint(1, 6), chance.randint(1, 6)
        seat = pool.turn
        cells = np.roll(np.array(pool.cells, np.int8).reshape(seats, FROGS, 1), -seat, axis=0)
        offered = batch.options(cells, *np.array(dice, np.int8)[:, None])
        judged = features.judge(cells, offered, weights)
        pick = judged.candidates[judged.costs.argmin(), 0]

        legal = pool.moves[: pool.list_moves(*dice)]
        assert sorted(offered.moves[~offered.repeats]) == sorted(legal)
        move = choose(pool, *dice, EXPERT)
        assert offered.moves[pick, 0] == move
        pool.make(move)
        after = np.roll(batch.cells_of(offered.rows[:, pick]), seat, axis=0)
        assert after.tobytes() == pool.cells
        if pool.winner != NOBODY:
            pool = Pool(bytes(FROGS * seats))


def test_tables_are_found_beside_a_compiled_module_and_refused_when_short(tmp_path, monkeypatch):
    (tmp_path / "some.bin").write_bytes(b"abc")
    monkeypatch.setattr(table_files, "__file__", str(tmp_path / "table_files.mpy"))
    table = bytearray(2)
    with table_files.open_table("some.bin") as file:
        table_files.read_into(table, file, 1)
        assert table == b"bc"
        with pytest.raises(OSError, match="cut short"):
            table_files.read_into(bytearray(4), file)
