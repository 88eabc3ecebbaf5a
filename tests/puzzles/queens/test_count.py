import pytest

from damero import queens
from damero.core.budget import Budget
from damero.engines import jobs
from damero.puzzles.queens import edges
from damero.puzzles.queens.halves import HalvesJob
from tests.support import data

COUNTS = data("queens/counts.json")


@pytest.mark.parametrize("side", range(1, 18))
def test_published_counts(side):
    assert queens.count(side) == COUNTS["total"][side]
    assert queens.count(side, up_to_symmetry=True) == COUNTS["essentially_different"][side]


@pytest.mark.parametrize("side", range(5, 16))
def test_the_join_on_smaller_boards(side):
    assert jobs.total(HalvesJob(side), Budget()) == COUNTS["total"][side]


def test_edge_pieces_cut_finer_as_on_the_largest_boards(monkeypatch):
    monkeypatch.setattr(edges, "_BRIEF_SIDE", 10)
    assert jobs.total(edges.EdgeJob(12), Budget()) == COUNTS["total"][12]


@pytest.mark.parametrize("side", [23, 24, 32])
def test_out_of_time_raises(side):
    with pytest.raises(TimeoutError):
        queens.count(side, timeout=0.2)
