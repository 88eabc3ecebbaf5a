"""The search that NumPy runs by rows, against brute force and against the kernels."""

from random import Random

import numpy as np
import pytest

from damero import Board, queens
from damero.model.budget import Budget
from damero.queens.counting import breadth
from damero.queens.solvers.area import all_open_cells
from damero.queens.solvers.search import ENDLESS, Search
from tests.support import all_placements, cells, data


def listed(masks, wanted):
    return [cells(placement) for batch in breadth.placements(masks, wanted) for placement in batch]


@pytest.mark.parametrize("seed", range(40))
def test_it_finds_what_brute_force_does_in_reading_order(seed, monkeypatch):
    monkeypatch.setattr(breadth, "_BATCH_BOARDS", 7)
    rng = Random(seed)
    rows, cols = rng.randint(1, 6), rng.randint(1, 6)
    shut_row = rng.randrange(2 * rows)
    blocked = [c for c in np.ndindex(rows, cols) if rng.random() < 0.15 or c[0] == shut_row]
    board = Board(rows, cols, blocked=blocked)
    masks = breadth.row_masks(all_open_cells(board))
    for wanted in range(min(rows, cols) + 2):
        expected = sorted(map(sorted, all_placements(board, wanted)))
        assert sum(breadth.counts(masks, wanted)) == len(expected)
        assert listed(masks, wanted) == expected


@pytest.mark.parametrize("cols", [7, 8, 15, 16, 31, 32])
def test_rows_as_wide_as_a_word(cols):
    board = Board(3, cols)
    masks = breadth.row_masks(all_open_cells(board))
    assert sum(breadth.counts(masks, 2)) == len(all_placements(board, 2))


def test_the_complete_search_lists_in_the_same_order():
    board = Board(8, 7, blocked=[(2, 2), (5, 0)])
    open_cells = all_open_cells(board)
    searched = Search(open_cells, 6, in_order=True).advance(10**4, ENDLESS, Budget())
    assert [cells(placement) for placement in searched] == listed(breadth.row_masks(open_cells), 6)


def test_a_published_count_and_list():
    published = data("queens/counts.json")["total"]
    assert sum(breadth.counts([2**12 - 1] * 12, 12)) == published[12]
    assert len(list(queens.solutions(10))) == published[10]
