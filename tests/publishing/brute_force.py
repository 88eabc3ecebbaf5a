"""Seeded positions of every puzzle against brute force. `under_pyodide.py` runs these."""

import sys
from random import Random

import numpy as np
import pytest

from damero import Board, knight, magic, queens, regions
from damero.draw import pages, svg
from damero.results import report_of
from tests.regions import oracles as regions_oracles
from tests.support import (
    all_of_order_four,
    all_placements,
    all_tours,
    are_moves,
    cells,
    is_normal_magic,
    peaceful,
)

SEEDS = range(40)


def some_cells(rng, rows, cols, most):
    return rng.sample(list(np.ndindex(rows, cols)), rng.randint(0, most))


def test_this_is_the_browsers_python():
    assert (sys.platform, np.dtype(int).itemsize) == ("emscripten", 4)


@pytest.mark.parametrize("seed", SEEDS)
def test_small_queens_boards(seed):
    rng = Random(seed)
    rows, cols = rng.randint(4, 6), rng.randint(4, 6)
    marked = some_cells(rng, rows, cols, 8)
    pinned = rng.randint(0, 1)
    board = Board(rows, cols, pins=marked[:pinned], blocked=marked[pinned:])
    wanted = min(rows, cols) - rng.randint(0, 1)
    right = all_placements(board, wanted)
    answer = queens.place(board, queens=wanted)
    assert frozenset(cells(answer)) in right if right else answer.status == "impossible"
    assert queens.count(board, queens=wanted) == len(right)
    assert {frozenset(cells(one)) for one in queens.solutions(board, queens=wanted)} == right


@pytest.mark.parametrize("side", [12, 20, 30, 33, 40, 64, 70])
def test_planted_queens_past_32_bits(side):
    """Every cell off a known solution may be blocked, so "impossible" is always wrong."""
    rng = Random(side)
    planted = cells(queens.place(side, seed=side, random=True))
    assert (len(planted), peaceful(planted)) == (side, True)
    others = sorted(set(np.ndindex(side, side)) - set(planted))
    blocked, pins = rng.sample(others, len(others) // 2), rng.sample(planted, side * 2 // 3)
    board = Board(side, blocked=blocked, pins=pins)
    for answer in (queens.place(board), next(queens.solutions(board))):
        found = set(cells(answer))
        assert (len(found), peaceful(found)) == (side, True)
        assert found >= set(pins)
        assert found.isdisjoint(blocked)


def test_published_counts():
    assert [queens.count(side) for side in range(4, 11)] == [2, 10, 4, 40, 92, 352, 724]
    assert knight.count("5x6", closed=True) == len(list(knight.solutions("5x6", closed=True))) == 8
    assert knight.count(6) == 6637920
    assert (
        knight.count("4x60") == 36765789706271459785186300654219457995800
    )  # as release 1.0 has it
    assert magic.count(3) == 8


@pytest.mark.parametrize("seed", SEEDS)
def test_small_tours(seed):
    rng = Random(seed)
    rows, cols = rng.choice([(3, 4), (3, 5), (4, 4), (3, 6)])
    board = Board(rows, cols, blocked=some_cells(rng, rows, cols, 3))
    right = all_tours(board)
    answer = knight.tour(board)
    assert cells(answer.path) in right if right else answer.status == "impossible"
    closes = any(are_moves([tour[-1], tour[0]]) for tour in right)
    assert knight.tour(board, closed=True).status == ("found" if closes else "impossible")


@pytest.mark.parametrize("seed", SEEDS)
def test_squares_of_order_four(seed):
    rng = Random(seed)
    pins = {cell: rng.randint(1, 16) for cell in rng.sample(list(np.ndindex(4, 4)), 3)}
    right = all_of_order_four()
    for (row, col), number in pins.items():
        right = right[right[:, row, col] == number]
    answer = magic.complete(4, pins=pins)
    if len(right):
        assert np.asarray(answer).tolist() in right.tolist()
    else:
        assert answer.status == "impossible"
    assert magic.count(4, pins=pins) == len(right)


@pytest.mark.parametrize("order", [5, 6, 7, 8])
def test_planted_squares_past_32_numbers(order):
    planted = np.asarray(magic.make(order))
    kept = Random(order).sample(list(np.ndindex(order, order)), order * order * 2 // 3)
    square = np.asarray(magic.complete(order, pins={cell: planted[cell] for cell in kept}))
    assert is_normal_magic(square)
    assert all(square[cell] == planted[cell] for cell in kept)


@pytest.mark.parametrize("seed", SEEDS)
def test_regions(seed):
    grid = regions_oracles.scattered(seed)
    right = regions_oracles.solutions(grid)
    answer = regions.place("/".join(grid))
    assert set(cells(answer)) in right if right else answer.status == "impossible"
    assert regions.count("/".join(grid)) == len(right)


@pytest.mark.parametrize("puzzle", [queens, knight, magic, regions])
def test_a_sheet_is_painted_without_pillow(puzzle):
    first, *_ = pages.pages(report_of(puzzle.sheet(count=2, seed=1)).paper())
    assert svg.paint(first).startswith("<svg")
