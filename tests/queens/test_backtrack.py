from itertools import product

import pytest

import damero
from damero import Board
from damero.model.steps import replay
from tests.support import cells, peaceful


def first_in_order(placed, wanted):
    if len(placed) == wanted:
        return placed
    row = min(set(range(8)) - {row for row, _ in placed})
    tries = ([*placed, (row, col)] for col in range(8))
    return next(filter(None, (first_in_order(t, wanted) for t in tries if peaceful(t))), None)


@pytest.mark.parametrize("wanted", range(1, 9))
def test_every_number_of_queens_from_every_start(wanted):
    for start in product(range(8), repeat=2):
        found = damero.queens.place(Board(8, pins=[start]), queens=wanted, steps=True)
        assert cells(found) == first_in_order([start], wanted)
        assert set(replay(found.steps, {})) == set(cells(found))


def test_every_cell_can_come_first():
    assert len({cells(damero.queens.ask(1, seed=seed))[0] for seed in range(600)}) == 64


def test_more_than_eight_is_impossible_at_once():
    assert damero.queens.ask(10**100).reason.code == "too-many-queens"
