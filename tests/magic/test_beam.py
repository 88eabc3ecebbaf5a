from random import Random

import numpy as np
import pytest

from damero import magic
from damero.magic.number_set import Conditions
from damero.magic.solvers import beam
from damero.model.budget import Budget
from tests.support import is_normal_magic


def pinned(order, share, seed):
    grid = np.array(magic.make(order, random=True, seed=seed))
    grid.flat[Random(seed).sample(range(order**2), round((1 - share) * order**2))] = 0
    return grid


def searched(grid, width, seed=0):
    rng = np.random.default_rng(seed)
    return beam.search(grid, Conditions.normal(len(grid)), rng, width, Budget())


@pytest.mark.compile
@pytest.mark.parametrize(("order", "share"), [(4, 0.4), (7, 0.3), (10, 0.5), (12, 0.9)])
def test_what_it_finds_is_magic_and_keeps_the_pins(order, share):
    grids = [pinned(order, share, seed) for seed in range(5)]
    found = [(grid, square) for grid in grids if (square := searched(grid, 4000)) is not None]
    assert len(found) >= 3
    for grid, square in found:
        assert is_normal_magic(square)
        assert (square[grid != 0] == grid[grid != 0]).all()


def test_it_finds_nothing_where_there_is_nothing():
    grid = np.zeros((4, 4), np.int64)
    grid[0, 0], grid[0, 3], grid[3, 0] = 1, 2, 3  # the corners add up to 34
    assert searched(grid, 4000) is None


@pytest.mark.compile
@pytest.mark.sample
@pytest.mark.parametrize(("order", "first", "increment"), [(20, 1, 1), (30, -7, 3)])
def test_a_large_square_with_most_of_its_cells_pinned_is_completed(order, first, increment):
    grid = pinned(order, 0.7, seed=2)
    pins = {(row, col): first + increment * (grid[row, col] - 1) for row, col in np.argwhere(grid)}
    found = magic.complete(order, pins=pins, first=first, increment=increment)
    assert found.method == "beam"
    assert is_normal_magic((found.square - first) // increment + 1)
    assert all(found.square[cell] == number for cell, number in pins.items())
