import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, queens
from damero.model.steps import replay
from tests.support import all_placements, cells, peaceful, scaled_examples

TREES = ("backtracking", "forward-checking", "fewest-first")
LOCAL = ("hill-climbing", "min-conflicts", "annealing", "genetic")


@pytest.mark.parametrize(("side", "nodes"), [(8, [113, 88, 75]), (12, [261, 193, 153])])
def test_the_textbooks_counts(side, nodes):
    stats = [queens.place(side, method=method).stats for method in TREES]
    assert stats == [{"nodes": count, "backtracks": count - side} for count in nodes]


@st.composite
def positions(draw):
    rows, cols = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    blocked, pins = draw(st.sets(cell, max_size=6)), draw(st.sets(cell, max_size=2))
    board = Board(rows, cols, blocked=list(blocked), pins=list(pins - blocked))
    return board, draw(st.integers(1, min(rows, cols)))


@scaled_examples(150)
@given(positions(), st.booleans())
def test_every_method_against_brute_force(position, random):
    board, wanted = position
    every = all_placements(board, wanted)
    for method in (*TREES, *LOCAL):
        seconds = 60 if every or method in TREES else 0.005
        answer = queens.place(
            board, queens=wanted, method=method, random=random, seed=1, steps=True, timeout=seconds
        )
        if every:
            assert frozenset(cells(answer)) in every
            assert set(replay(answer.steps, {})) == set(cells(answer))
        else:
            assert answer.status == ("impossible" if method in TREES else "unknown")
        assert answer.steps[-1].facts[-1].code == "totals"


@pytest.mark.parametrize(("method", "side"), list(zip(LOCAL, (12, 1000, 50, 10), strict=True)))
def test_how_far_a_local_search_reaches(method, side):
    found, again = (queens.place(side, method=method, seed=3) for _ in range(2))
    assert peaceful(cells(found))
    assert (cells(found), found.stats) == (cells(again), again.stats)
    assert list(found.stats) == ["iterations"]


def test_past_the_limit_the_steps_keep_their_beginning_and_their_end():
    found = queens.place(16, steps=True)
    assert found.stats["nodes"] == 10_052
    assert [step.note.code for step in found.steps].count("steps-left-out") == 1
    assert len(found.steps) == 201
    assert set(replay(found.steps, {})) == set(cells(found))
    for number, step in enumerate(found.steps, 1):
        standing = list(replay(found.steps[:number], {}))
        assert peaceful(standing)
        assert step.facts[0].message == f"Queens placed: {len(standing)} of 16"


def test_out_of_time_it_still_tells_of_its_work(run):
    done = run("queens place 30 --steps --timeout 2 --json")
    assert (done.code, done.json["method"], len(done.json["steps"])) == (3, "backtracking", 201)
    assert done.json["stats"]["nodes"] > 30


def test_the_deepest_search_fits_the_stack():
    assert queens.place((500, 1), queens=1, blocks=[(r, 0) for r in range(499)], method=TREES[0])
