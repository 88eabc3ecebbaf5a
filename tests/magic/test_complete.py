import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import InputError, Unknown, magic
from damero.backends import jobs
from damero.magic.counting.series import SeriesJob
from damero.magic.number_set import Conditions
from damero.magic.solvers import cpsat_model
from damero.model.budget import Budget
from tests.support import (
    all_of_order_four,
    csplib,
    data,
    is_normal_magic,
    needs_solver,
    scaled_examples,
)

COUNTS = data("magic/counts.json")


def keeps(answer, grid):
    grid = np.asarray(grid)
    return is_normal_magic(answer) and (answer.square[grid != 0] == grid[grid != 0]).all()


@scaled_examples(150)
@given(st.dictionaries(st.tuples(*[st.integers(0, 3)] * 2), st.integers(1, 16), max_size=4))
def test_order_four_against_the_list_of_all(pins):
    squares = all_of_order_four()
    for (row, col), number in pins.items():
        squares = squares[squares[:, row, col] == number]
    answer = magic.complete(4, pins=pins)
    assert (magic.count(4, pins=pins), bool(answer)) == (len(squares), len(squares) > 0)
    assert not answer or answer.square.tolist() in squares.tolist()


@pytest.mark.parametrize("case", COUNTS["completions"])
def test_recorded_completions(case):
    assert magic.count(case["grid"]) == case["count"]
    assert bool(magic.complete(case["grid"])) == bool(case["count"])


@needs_solver
@pytest.mark.parametrize("case", COUNTS["completions"])
def test_recorded_completions_by_the_solver(case):
    model, variables = cpsat_model.model(
        np.array(case["grid"]), Conditions.normal(len(case["grid"]))
    )
    assert bool(model.solve(variables, Budget(), 0).values) == bool(case["count"])


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_published_counts(order):
    different = COUNTS["essentially_different"]["normal"][str(order)]
    assert magic.count(order, up_to_symmetry=True) == different


@pytest.mark.compile
@pytest.mark.slow
def test_a_pinned_order_five_by_series_and_by_search():
    grid = np.zeros((5, 5), np.int32)
    grid[2, 2], grid[0, 1], grid[0, 0], grid[4, 1], grid[1, 3] = 13, 2, 25, 7, 9
    assert jobs.total(SeriesJob(grid), Budget()) == 4 * magic.count(grid) > 0


def test_symmetries_must_keep_the_pins():
    assert magic.count(4, pins={(0, 0): 1}, up_to_symmetry=True) == 208
    assert magic.count(3, pins={(1, 1): 5}, up_to_symmetry=True) == 1


@pytest.mark.compile
@needs_solver
def test_many_empty_cells_in_a_large_square_are_counted():
    grid = magic.make(40, random=True, seed=1).square
    for k in range(0, 34, 2):
        grid[k : k + 2, k + 3 : k + 5] = 0
    assert magic.count(grid) == 1


@pytest.mark.parametrize("order", [6, 7, 100, 10**9])
def test_hopeless_counts_are_refused(order):
    with pytest.raises(InputError):
        magic.count(order)


@pytest.mark.compile
def test_csplib():
    files = sorted(csplib("magic").glob("*.dat"))
    assert len(files) == 40
    for file in files:
        answer = magic.complete(file)
        assert is_normal_magic(answer)
        assert all(
            answer.square[r - 1, c - 1] == n for r, c, n in np.loadtxt(file, int, skiprows=1)
        )


@pytest.mark.compile
@pytest.mark.parametrize(("order", "share"), [(5, 0.3), (8, 0.5), (13, 0.3), (50, 0.5), (400, 0.1)])
def test_pins_from_a_real_square(order, share):
    grid = magic.make(order).square * (np.random.default_rng(1).random((order, order)) < share)
    assert keeps(magic.complete(grid), grid)


@pytest.mark.compile
def test_lines_that_are_nearly_full():
    square, grid = magic.make(60, random=True, seed=2).square, np.zeros((60, 60), int)
    grid[7, 2:], grid[:-2, 30], grid[9] = square[7, 2:], square[:-2, 30], square[9]
    assert keeps(magic.complete(grid), grid)


def test_a_new_baizi_square_keeps_the_inscription():
    square = magic.baizi(random=True, seed=1).square
    assert is_normal_magic(square)
    assert square[[4, 5, 9], 4:6].tolist() == [[19, 99], [12, 20], [23, 50]]
    assert not np.array_equal(square, magic.baizi())


@pytest.mark.parametrize(
    ("pins", "code"),
    [
        (["1,1=3", "2,2=3"], "number-twice"),
        (["1,1=3", "1,1=4"], "cell-twice"),
        (["1,1=17"], "out-of-range"),
        ([f"1,1={10**30}"], "out-of-range"),
        (["1,1=1", "1,2=2", "1,3=3"], "line-sum"),
        (["1,1=16", "2,1=15", "3,1=14"], "line-sum"),
        (["1,1=1", "1,4=2"], "no-completion"),
    ],
)
def test_reasons(pins, code):
    assert magic.complete(4, pins=pins).reason.code == code


@pytest.mark.compile
def test_out_of_time_is_unknown():
    grid = magic.make(40, random=True, seed=1).square
    grid[np.random.default_rng(1).random(grid.shape) < 0.16] = 0
    assert isinstance(magic.complete(grid, timeout=0.2), Unknown)


@pytest.mark.compile
@needs_solver
@pytest.mark.parametrize(
    ("order", "clues"), [*((n, None) for n in range(3, 9)), (3, 2), (4, 4), (5, 9), (8, 36)]
)
def test_a_worksheet_has_one_completion(order, clues):
    puzzle = magic.puzzle(order, clues=clues, seed=order)
    assert keeps(puzzle.key, puzzle.grid)
    assert clues in (None, np.count_nonzero(puzzle.grid))
    assert cpsat_model.model(puzzle.grid, Conditions.normal(order))[0].count(Budget()) == 1


def test_marking_a_worksheet(run):
    assert run("magic puzzle 4 --seed 1 --out sheet.csv --key key.csv").code == 0
    assert run("magic check key.csv --given sheet.csv --require normal").code == 0
    assert run("magic count sheet.csv --json").json["count"] == 1
    run("magic make 4 --out other.csv")
    faults = run("magic check other.csv --given sheet.csv --require bimagic --json").json["faults"]
    assert {fault["code"] for fault in faults} == {"changed-clue", "missing-property"}
    assert run("magic puzzle 4 --clues 1").code == 1
