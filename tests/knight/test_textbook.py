import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, knight
from damero.model.cell import Notation
from damero.model.notes import worded
from damero.model.steps import replay
from tests.support import all_tours, are_moves, cells, knight_boards, scaled_examples

COMPLETE = ("backtracking", "warnsdorff-backtracking")
WITH_TOURS = [Board(3, 4), Board(3, blocked=[(1, 1)]), Board(4, blocked=[(0, 0)])]


@scaled_examples(80)
@given(knight_boards(4, 2) | st.sampled_from(WITH_TOURS), st.booleans(), st.data())
def test_every_method_against_brute_force(board, closed, data):
    every = list(np.ndindex(board.rows, board.cols))
    start, end = (data.draw(st.none() | st.sampled_from(every)) for _ in range(2))
    tours = [
        tour
        for tour in all_tours(board)
        if start in (None, tour[0]) and end in (None, tour[-1])
        if not closed or (len(tour) > 2 and are_moves([tour[-1], tour[0]]))
    ]
    for method in (*COMPLETE, "warnsdorff"):
        answer = knight.tour(board, closed=closed, start=start, end=end, method=method)
        if answer.status == "found":
            assert cells(answer.path) in tours
            assert method != "backtracking" or cells(answer.path) == min(tours)
        else:
            assert answer.status == ("impossible" if method in COMPLETE else "unknown")
            assert not tours or method not in COMPLETE


def test_the_steps_are_the_search_itself():
    tour = knight.tour(5, method="backtracking", steps=True)
    actions = [step.action for step in tour.steps]
    assert tour.stats == {
        "nodes": actions.count("place") - 1,
        "backtracks": actions.count("remove"),
    }
    assert tour.stats["nodes"] - tour.stats["backtracks"] == 24
    assert replay(tour.steps, {}) == dict(np.ndenumerate(tour.grid))
    assert any(step.note.message.startswith("Dead end") for step in tour.steps)


def test_a_long_tour_needs_no_recursion():
    assert knight.tour(40, method="warnsdorff-backtracking", timeout=30).stats["nodes"] >= 1599


@pytest.mark.parametrize("method", [*COMPLETE, "warnsdorff"])
def test_a_theorem_spares_a_search_without_end(method):
    answer = knight.tour(7, closed=True, method=method)
    assert answer.status == ("unknown" if method == "warnsdorff" else "impossible")
    assert "25 and 24" in answer.reason.message


def test_a_move_in_chess_names_speaks_of_ranks():
    for ends in (("f1", "e3"), ((7, 5), (5, 4))):
        offset = knight.move(*ends, steps=True).steps[0].note
        assert "f1 to e3 the rank changes by +2" in worded(offset, Notation(8))
        assert "(8,6) to (6,5) the row changes by -2" in offset.message
