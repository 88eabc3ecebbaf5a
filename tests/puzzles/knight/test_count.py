import pytest

from damero import InputError, knight
from damero.core import memory
from tests.support import DATA, data

SLOW = {"closed": "6x9 6x10 7x8 8x8", "directed": "5x8 6x6 6x7 6x8 7x7 8x8"}
CASES = [
    (case["board"], kind == "closed", case["count"])
    for kind, cases in data("knight/counts.json").items()
    for case in cases
    if case["board"] not in SLOW[kind].split()
]


@pytest.mark.parametrize(("board", "closed", "count"), CASES)
def test_published_counts(board, closed, count):
    assert knight.count(board, closed=closed) == count


def test_a_wide_board_with_few_cells():
    assert knight.count(DATA / "knight" / "boards" / "thin-ring.txt", closed=True) == 0


def test_the_chess_board_is_refused():
    with pytest.raises(InputError, match="too wide"):
        knight.count(8, closed=True)


def test_it_stops_before_memory_runs_out(monkeypatch):
    monkeypatch.setattr(memory, "available", lambda: 2**27)
    with pytest.raises(InputError, match="MB is free"):
        knight.count((7, 8), closed=True)
