"""Placing, listing and counting, on any position, against brute force and recorded answers."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, Unknown, queens
from damero.backends import jobs
from damero.model.budget import Budget
from damero.queens.counting.openings import RowsJob
from damero.queens.solvers import cpsat_model
from tests.support import (
    DATA,
    all_placements,
    cells,
    csplib,
    data,
    needs_solver,
    peaceful,
    scaled_examples,
    too_few_diagonals,
)

COUNTS = data("queens/counts.json")


@st.composite
def positions(draw):
    rows = draw(st.integers(1, 7))
    cols = draw(st.just(rows) | st.integers(1, 7))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    blocked, pins = draw(st.sets(cell, max_size=9)), draw(st.sets(cell, max_size=2))
    for _ in range(draw(st.integers(0, 3))):  # so that some boards have symmetries
        turn = draw(st.sampled_from(turns(rows, cols)))
        blocked, pins = blocked | set(map(turn, blocked)), pins | set(map(turn, pins))
    board = Board(rows, cols, blocked=list(blocked), pins=list(pins - blocked))
    return board, draw(st.just(min(rows, cols)) | st.integers(1, 6))


def turns(rows, cols):
    def turn(swap, flip_row, flip_col):
        def moved(cell):
            row, col = cell[::-1] if swap else cell
            return rows - 1 - row if flip_row else row, cols - 1 - col if flip_col else col

        return moved

    return [turn(*t) for t in product((0, 1), repeat=3) if rows == cols or not t[0]]


@scaled_examples(200)
@given(positions())
def test_against_brute_force(position):
    board, wanted = position
    expected = all_placements(board, wanted)
    listed = [frozenset(cells(p)) for p in queens.solutions(board, queens=wanted)]
    assert (set(listed), len(listed)) == (expected, len(expected))
    assert queens.count(board, queens=wanted) == len(expected)
    for options in ({}, {"random": True, "seed": 1}, {"steps": max(board.rows, board.cols) < 6}):
        answer = queens.place(board, queens=wanted, **options)
        assert frozenset(cells(answer)) in expected if expected else not answer

    marks = [set(cells(board.blocked)), set(cells(board.pins))]
    own = [t for t in turns(board.rows, board.cols) if [set(map(t, m)) for m in marks] == marks]
    families = {frozenset(frozenset(map(t, p)) for t in own) for p in expected}
    assert queens.count(board, queens=wanted, up_to_symmetry=True) == len(families)
    assert len(list(queens.solutions(board, queens=wanted, up_to_symmetry=True))) == len(families)


@pytest.mark.compile
@given(st.lists(st.integers(0, 63), min_size=2, max_size=6), st.integers(2, 6), st.integers(0, 3))
def test_the_vector_kernel_on_any_rows(masks, wanted, depth):
    blocked = [(r, c) for r, mask in enumerate(masks) for c in range(6) if not mask >> c & 1]
    job = RowsJob(tuple(masks), wanted, min(depth, wanted - 2), 0)
    if job.pieces:
        expected = all_placements(Board(len(masks), 6, blocked=blocked), wanted)
        assert jobs.total(job, Budget()) == len(expected)


def test_recorded_counts(tmp_path):
    for case in COUNTS["k_queens_8x8"]:
        assert not case["queens"] or queens.count(queens=case["queens"]) == case["count"]
    for case in COUNTS["rectangles"]:
        assert queens.count((case["rows"], case["cols"]), queens=case["queens"]) == case["count"]
    for case in COUNTS["pins_and_blocks"]:
        (tmp_path / "board.txt").write_text("\n".join(case["board"]))
        assert queens.count(tmp_path / "board.txt", queens=case["queens"]) == case["count"]


def test_pins_add_up_to_the_whole():
    assert sum(queens.count(14, pins=[(5, col)]) for col in range(14)) == COUNTS["total"][14]


@pytest.mark.compile
@pytest.mark.parametrize("n", [8, 32])
def test_three_queens_by_landaus_formula(n):
    assert 12 * queens.count(n, queens=3) == n * (n - 2) ** 2 * (2 * n**3 - 12 * n**2 + 23 * n - 10)


def test_a_large_board_with_a_row_that_has_no_safe_cell():
    blocks = [(7, col) for col in range(2, 5000)]
    answer = queens.place(5000, pins=[(0, 0), (2, 1)], blocks=blocks)
    assert answer.reason.code == "too-few-lines"


@pytest.mark.compile
@pytest.mark.parametrize("case", data("queens/answers.json"), ids=lambda case: case["file"])
def test_csplib(case):
    file = csplib("queens") / case["file"]
    answer = queens.place(file, diagonals=case.get("d"))
    assert answer.status == case["status"]
    assert case["n"] ** 2 - len(answer.board.blocked) == case["free_cells"]


@pytest.mark.parametrize("case", data("queens/completion/answers.json"), ids=lambda c: c["file"])
def test_completions(case):
    file = DATA / "queens" / "completion" / case["file"]
    assert (queens.place(file).status, queens.count(file)) == (case["status"], case["count"])


@pytest.mark.compile
@pytest.mark.parametrize("share", [0.05, 0.5, 0.9, 0.99])
@pytest.mark.parametrize("side", [100, 1000, 20_000])
def test_pins_from_a_real_placement(side, share):
    placed = queens.place(side, random=True, seed=1).queens
    pins = placed[np.random.default_rng(1).random(side) < share]
    assert set(cells(pins)) <= set(cells(queens.place(side, pins=pins)))


def test_a_vast_board():
    pins = [(0, 1), (10**17, 5)]
    placed = cells(queens.place(10**18, queens=9, pins=pins, blocks=[(1, 3)]))
    assert peaceful(placed)
    assert set(pins) < set(placed)


@needs_solver
def test_the_solver_places_queens():
    model, variables = cpsat_model.model(np.argwhere(np.ones((6, 6))), 6)
    assert sum(model.solve(variables, Budget(), 0).values) == 6


@pytest.mark.compile
def test_out_of_time_is_unknown():
    assert isinstance(queens.place(too_few_diagonals(600, 200), timeout=0.3), Unknown)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"pins": ["a1", "c3"]}, "same-diagonal"),
        ({"pins": ["a1"], "blocks": ["a1"]}, "on-blocked-cell"),
        ({"pins": ["a1", "b3"], "queens": 1}, "too-many-pins"),
        ({"blocks": [(2, col) for col in range(8)]}, "too-few-lines"),
    ],
)
def test_reasons(options, code):
    assert queens.place(**options).reason.code == code


@pytest.mark.compile
def test_listing(run):
    assert run("queens list 4").out == "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)\n"
    for limit, complete in ((91, False), (92, True), (93, True)):
        listed = run(f"queens list --limit {limit} --json").json
        assert (len(listed["solutions"]), listed["complete"]) == (min(limit, 92), complete)
    assert len(run("queens list 60 --limit 3").out.splitlines()) == 3
    assert run("queens list 3 --json").json["status"] == "impossible"
    run("queens list --out all.npy")
    assert np.load("all.npy").sum(axis=(0, 1)).tolist() == [92 * 28] * 2


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy", "xlsx"])
def test_a_pin_file_in_any_format(run, extension):
    run(f"queens place 12 --queens 3 --random --seed 1 --out pins.{extension}")
    answer = run(f"queens place 12 --pin-file pins.{extension} --json").json
    assert len(answer["board"]["pins"]) == 3
