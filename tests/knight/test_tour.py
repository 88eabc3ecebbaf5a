from itertools import combinations, product
from random import Random
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, knight
from damero.knight import rules
from damero.knight.problem import Problem
from damero.knight.solvers import construct, cpsat_model, graph, portfolio
from damero.model.board import free_grid
from damero.model.budget import Budget
from damero.model.cell import Cell
from tests.support import (
    DATA,
    all_tours,
    are_moves,
    cells,
    data,
    knight_boards,
    needs_solver,
    scaled_examples,
)


def is_tour(answer):
    path, board = cells(answer.path), answer.board
    free = set(np.ndindex(board.rows, board.cols)) - set(cells(board.blocked))
    closes = len(path) > 2 and are_moves([path[-1], path[0]])
    return sorted(path) == sorted(free) and are_moves(path) and answer.closed == closes


def size(name):
    return tuple(map(int, name.split("x")))


@pytest.mark.parametrize(("name", "starts"), data("knight/starts.json").items())
def test_recorded_starts(name, starts):
    for row, col in np.ndindex(size(name)):
        upright = knight.tour(size(name)[::-1], end=(col, row))
        answer = knight.tour(name, start=(row, col))
        assert bool(answer) == bool(upright) == ([row + 1, col + 1] in starts)
        assert not answer or (is_tour(answer) and answer.grid[row, col] == 1)


@pytest.mark.parametrize(("name", "pairs"), data("knight/ends.json").items())
def test_recorded_ends(name, pairs):
    for start, end in combinations(np.ndindex(size(name)), 2):
        answer = knight.tour(name, start=start, end=end)
        assert bool(answer) == ((np.array([start, end]) + 1).tolist() in pairs)
        assert not answer or (is_tour(answer) and cells(answer.path[[0, -1]]) == [start, end])


def test_the_two_theorems():
    for rows, cols in product(range(1, 27), repeat=2):
        m, n = sorted((rows, cols))
        closed = m * n % 2 == 0 and m not in (1, 2, 4) and (m, n) not in ((3, 4), (3, 6), (3, 8))
        any_tour = n == 1 or (m > 2 and (m, n) not in ((3, 3), (3, 5), (3, 6), (4, 4)))
        for answer, exists in zip(
            (knight.tour((rows, cols), closed=True), knight.tour((rows, cols))),
            (closed, any_tour),
            strict=True,
        ):
            assert bool(answer) == exists
            assert not answer or is_tour(answer)


@pytest.mark.slow
@pytest.mark.parametrize("rows", [3, 4, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23])
def test_every_open_block_with_every_start(rows):
    """Longer sides only add closed blocks, so these are all the cases of the construction."""
    for cols in range(9, 28) if rows < 5 else range(5, 24, 2):
        for start in np.ndindex(rows, cols):
            if start[0] in (0, 3) if rows == 4 else sum(start) % 2 == 0:
                links = construct.links(rows, cols, Cell(*start), 0)
                assert graph.numbered(links, start, rows * cols, Budget()).all()


def test_cuts():
    for length in range(5, 80):
        for at in range(length):
            cuts = np.array(construct.cuts(length, at))
            assert (cuts.sum(), (cuts % 2).sum()) == (length, length % 2)
            assert cuts[np.searchsorted(cuts.cumsum(), at, "right")] % 2 == length % 2


@pytest.mark.compile
@pytest.mark.parametrize("shape", [(3, 400_001), (300_002, 4), (5, 200_003), (1031, 1029)])
def test_long_and_large_boards(shape):
    start = (shape[0] // 4 * 2 * (shape[0] > 5), shape[1] // 4 * 2 * (shape[1] > 5))
    path = knight.tour(shape, start=start).path
    assert (tuple(path[0]), len(np.unique(path @ (shape[1], 1)))) == (start, np.prod(shape))
    assert (abs(np.diff(path, axis=0).prod(axis=1)) == 2).all()


@pytest.mark.compile
@pytest.mark.parametrize("case", data("knight/boards/answers.json"), ids=lambda c: c["file"])
def test_recorded_boards(case):
    answer = knight.tour(DATA / "knight" / "boards" / case["file"], closed=True)
    assert answer.status == case["closed"]
    assert not answer or (is_tour(answer) and answer.closed)


def test_an_open_tour_starts_in_the_trap():
    assert is_tour(knight.tour(DATA / "knight" / "boards" / "corner-trap-20x20.txt"))


@pytest.mark.compile
@pytest.mark.parametrize("shape", [(3, 300), (4, 200), (5, 100), (60, 60)])
def test_both_ends_on_larger_boards(shape):
    assert is_tour(knight.tour(shape, start=(0, 20), end=(0, 51)))


@scaled_examples(150)
@given(knight_boards(5, 8, least=3), st.booleans(), st.data())
def test_against_brute_force(board, closed, draw):
    tours = [t for t in all_tours(board) if not closed or (t[2:] and are_moves([t[-1], t[0]]))]
    likely = [t[k] for t in tours[:1] for k in (0, -1)] or cells(np.argwhere(free_grid(board)))
    start, end = (draw.draw(st.none() | st.sampled_from(likely)) for _ in range(2))
    fitting = [t for t in tours if start in (None, t[0]) and end in (None, t[-1])]
    answer = knight.tour(board, closed=closed, start=start, end=end)
    assert cells(answer.path) in fitting if fitting else not answer


@needs_solver
@pytest.mark.parametrize(
    ("shape", "closed", "exists"),
    [((5, 6), True, True), ((3, 8), True, False), ((3, 7), False, True)],
)
def test_the_exact_solver(shape, closed, exists):
    free, problem = np.ones(shape, bool), Problem(Board(*shape), closed)
    decided, path = cpsat_model.solve(free, graph.moves_of(free), problem, 0, 60, Budget())
    assert (decided, path is not None) == (True, exists)
    assert path is None or knight.check(path, board=shape, closed=closed)


@pytest.mark.compile
@pytest.mark.parametrize("board", [8, (3, 40), 30])
def test_random_tours_differ_and_follow_the_seed(board):
    tours = [knight.tour(board, random=True, seed=seed).grid.tobytes() for seed in (1, 2, 3, 1)]
    assert (len(set(tours)), tours[0]) == (3, tours[3])


@pytest.mark.parametrize("case", data("knight/tours.json"), ids=lambda case: case["name"])
def test_recorded_tours(case):
    verdict = knight.check(case["grid"])
    assert bool(verdict) == case["valid"]
    if case["valid"]:
        held = [name in verdict.properties for name in ("closed", "semi-magic")]
        assert held == [case["closed"], case["semi_magic"]]
        assert bool(knight.check(case["grid"], closed=True)) == case["closed"]
    else:
        assert verdict.faults[0].code == case["fault"].replace(" ", "-")


def test_a_list_of_moves_names_each_broken_step():
    codes = [fault.code for fault in knight.check(["a1", "b3", "a1", "c3"]).faults]
    assert codes[:3] == ["illegal-step", "repeated-cell", "missing-cell"]


@pytest.mark.compile
def test_the_compiled_check_finds_two_exchanged_numbers():
    numbers = knight.tour(1030).grid.astype(np.int32)
    numbers[[5, 700], [5, 0]] = numbers[[700, 5], [0, 5]]
    assert rules.tour_faults(Board(1030), numbers).total == 4


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy", "xlsx"])
@pytest.mark.parametrize("board", ["5x6", DATA / "knight" / "boards" / "ring.txt"])
def test_check_reads_what_out_wrote(run, board, extension):
    run(f"knight tour --closed --out tour.{extension}", board)
    assert run(f"knight check tour.{extension} --closed").code == 0


@scaled_examples(150)
@given(knight_boards(5, 6, least=3), st.booleans(), st.randoms(use_true_random=False))
def test_a_sweep_against_brute_force(board, closed, rng):
    every = [path for path in all_tours(board) if not closed or are_moves([path[-1], path[0]])]
    free = sorted(set(np.ndindex(board.rows, board.cols)) - set(cells(board.blocked)))
    start, end = (rng.choice([None, cell]) for cell in rng.sample(free, 2))
    every = {tuple(one) for one in every if start in (None, one[0]) and end in (None, one[-1])}
    with mock.patch.object(portfolio._TourPortfolio, "strategies", lambda self: [self.by_sweep]):
        answer = knight.tour(board, closed=closed, start=start, end=end)
    assert tuple(cells(answer.path)) in every if every else answer.status == "impossible"


@pytest.mark.compile
@pytest.mark.parametrize("seed", range(4))
def test_a_long_narrow_board_with_holes_is_decided_as_its_count_is(seed):
    rng = Random(seed)
    cols = rng.sample(range(10, 290, 10), 6)
    holes = [(row := rng.randrange(3), col + (row + at) % 2) for at, col in enumerate(cols)]
    board = Board(3, 300, blocked=holes)
    answer = knight.tour(board)
    assert is_tour(answer) if knight.count(board) else answer.status == "impossible"


@pytest.mark.compile
def test_a_long_board_of_width_seven_is_decided_as_its_count_is():
    holes = [(0, 1), (0, 2), (0, 14), (0, 16), (1, 1), (1, 8), (2, 4), (2, 6), (2, 9), (3, 3)]
    holes += [(3, 8), (3, 9), (3, 10), (3, 14), (4, 5), (4, 10), (4, 17), (4, 18), (5, 0), (5, 4)]
    board = Board(7, 20, blocked=[*holes, (5, 6), (6, 12), (6, 14), (6, 17)])
    answer = knight.tour(board)
    assert (answer.status, answer.method, knight.count(board)) == ("impossible", "sweep", 0)
