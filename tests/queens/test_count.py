import numpy as np
import pytest

from damero import queens
from damero.backends import jobs
from damero.backends.optional import lazy_import
from damero.backends.workers import stop_flag
from damero.model.budget import Budget
from damero.queens.counting import edges
from damero.queens.counting.halves import HalvesJob
from tests.support import data

COUNTS = data("queens/counts.json")


@pytest.mark.compile
@pytest.mark.parametrize("side", range(1, 18))
def test_published_counts(side):
    assert queens.count(side) == COUNTS["total"][side]
    assert queens.count(side, up_to_symmetry=True) == COUNTS["essentially_different"][side]


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize("side", range(5, 16))
def test_the_join_on_smaller_boards(side):
    assert jobs.total(HalvesJob(side), Budget()) == COUNTS["total"][side]


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize("side", range(16, 24))
def test_the_join_agrees_with_the_search_row_by_row(side):
    """Each half has its own columns, less some cells, so that even the widest board is quick."""
    rng, height = np.random.default_rng(side), side // 2
    cols = rng.permutation(side)[: 2 * height].reshape(2, 1, height)
    is_open = rng.random((2, height, height)) < 8.5 / height
    piece = ((1 << cols) * is_open).sum(axis=2)
    rows = np.concatenate([piece[0], np.zeros(side % 2, np.int64), piece[1, ::-1]])
    joined = lazy_import("damero.queens.counting.join").join_each(piece[None], side, stop_flag())
    searched = lazy_import("damero.queens.counting.pools").count_each(rows[None], stop_flag())
    assert joined[0] == searched[0] > 0


@pytest.mark.compile
def test_edge_pieces_cut_finer_as_on_the_largest_boards(monkeypatch):
    monkeypatch.setattr(edges, "_BRIEF_SIDE", 10)
    assert jobs.total(edges.EdgeJob(12), Budget()) == COUNTS["total"][12]


@pytest.mark.compile
@pytest.mark.parametrize("side", [23, 24, 32])
def test_out_of_time_raises(side):
    with pytest.raises(TimeoutError):
        queens.count(side, timeout=0.2)
