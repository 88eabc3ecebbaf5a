"""Planted solutions just below and just above each width that a kernel depends on."""

import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, InputError, knight, magic, queens
from damero.backends import jobs
from damero.backends.bits import WORD
from damero.backends.rng import below, seeded
from damero.knight.counting.sweep import pairings
from damero.knight.counting.sweep.layout import BLOCK_BYTES, LIMB_BITS, Width
from damero.knight.problem import Problem
from damero.knight.solvers import route
from damero.knight.solvers import search as knight_search
from damero.magic.number_set import Conditions
from damero.magic.solvers import search as magic_search
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Cell, among
from damero.model.widths import LANE_BITS, MOST_INT32
from damero.queens.counting import edges
from damero.queens.counting.openings import RowsJob
from damero.queens.solvers import search as queens_search
from damero.queens.solvers.area import OpenArea
from tests.support import all_placements, are_moves, cells, is_magic, needs_solver, peaceful


def only(shape, free):
    """A board on which just these cells are free."""
    blocked = np.ones(shape, bool)
    blocked[*np.transpose(list(free))] = False
    return Board(*shape, blocked=np.argwhere(blocked))


@pytest.mark.compile
@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("length", [2**15 - 1, 2**15, 32800, 2**16 - 1, 2**16])
def test_queens_on_a_long_line_beside_one_free_cell(length, upright):
    """The last two have as many open cells as the complete search takes, and one more."""
    free = np.array([*((0, col) for col in range(length)), (1, 5)])
    way = slice(None, None, -1 if upright else 1)
    placed = cells(queens.place(only((2, length)[way], free[:, way])))
    assert (1, 5)[way] in placed
    assert peaceful(placed)


@pytest.mark.compile
@pytest.mark.parametrize("length", [2**15 - 1, 2**15])
def test_the_complete_search_itself_on_a_long_line(length):
    free = np.array([*((0, col) for col in range(length)), (1, 5)])
    search = queens_search.Search(free, 2)
    found = search.advance(length, 10 * length, Budget())
    assert (len(found), search.exhausted) == (length - 3, True)


@pytest.mark.compile
def test_the_widest_board_to_list():
    side = limits.LISTING_SIDE.most
    assert len(cells(next(queens.solutions(side, queens=2)))) == 2
    with pytest.raises(InputError, match="limit"):
        queens.solutions(side + 1)


def test_an_area_too_long_for_its_line_numbers_is_stopped():
    assert 2 * (3 * limits.QUEENS.most + limits.BLOCKED.most + 100) <= MOST_INT32
    with pytest.raises(OverflowError):
        OpenArea.of(Board(10**18), MOST_INT32 // 6)


@pytest.mark.compile
def test_queens_in_the_last_bit_of_a_lane():
    last = LANE_BITS - 1
    columns = [0, 1, 2, last - 2, last - 1, last]
    for rows in ([0, last], [0, 1, last - 1, last], [0, 15, last]):
        masks = [sum(1 << col for col in columns) * (row in rows) for row in range(LANE_BITS)]
        board = only((LANE_BITS,) * 2, [(row, col) for row in rows for col in columns])
        expected = len(all_placements(board, len(rows)))
        assert jobs.total(RowsJob(tuple(masks), len(rows), 0, 0), Budget()) == expected > 0
    assert queens.count((2, LANE_BITS + 1)) == LANE_BITS * (LANE_BITS - 1)


def test_symmetry_on_the_last_diagonal_of_the_widest_count():
    last = LANE_BITS - 1
    ends = [0, 1, last - 1, last]
    board = only((LANE_BITS,) * 2, [(row, col) for row in ends for col in ends])

    def images(placement):
        for _ in range(4):
            placement = [(col, last - row) for row, col in placement]
            yield from (frozenset(placement), frozenset((col, row) for row, col in placement))

    for wanted in (1, 2, 3):
        families = {frozenset(images(p)) for p in all_placements(board, wanted)}
        assert queens.count(board, queens=wanted, up_to_symmetry=True) == len(families)


def test_the_edge_queens_of_the_widest_square_leave_the_right_cells():
    side = LANE_BITS
    chosen = edges._representatives(side)[0]
    left_open = {tuple(inside[:-1]) for inside in edges._insides(side).tolist()}
    for top, bottom, left, right in chosen[:: len(chosen) // 25].tolist():
        placed = {(0, top), (side - 1, bottom), (left, 0), (right, side - 1)}
        masks = tuple(
            sum(1 << col for col in range(side) if peaceful([*placed, (row, col)]))
            for row in range(side)
        )
        assert masks in left_open


@pytest.mark.parametrize("length", [WORD - 1, WORD, WORD + 1])
def test_a_tour_with_a_word_of_cells(length):
    path = [(step % 2, 2 * step) for step in range(length)]
    board = only((2, 2 * length), path)
    assert cells(knight.tour(board, start=path[0]).path) == path
    assert knight.count(board) == 2
    free = np.zeros((2, 2 * length), bool)
    free[*np.transpose(path)] = True
    if length > knight_search.MOST_CELLS:
        with pytest.raises(OverflowError):
            knight_search.explore(free, Problem(Board(*free.shape)), 10**6, Budget())
    else:
        assert knight_search.explore(free, Problem(Board(*free.shape)), 10**6, Budget()).found


@pytest.mark.parametrize("bits", [1, 31, 32, 33, 51, 52, 53, 104, 105, 10_000])
def test_an_entry_of_a_count_of_tours_holds_its_bits(bits):
    width = Width.holding(bits)
    assert min(np.iinfo(width.dtype).max + 1, 2**LIMB_BITS) ** width.limbs >= 2**bits
    assert 1 <= width.block_entries <= BLOCK_BYTES // width.entry_bytes


def test_the_sums_of_a_count_of_tours_fit_a_limb_and_its_ranks_an_int32():
    most_choices = 1 + 9 + math.comb(9, 2)  # eight neighbours and the hub
    assert most_choices * pairings.MOST_ENDS * 2**LIMB_BITS < 2**63
    assert pairings.how_many(pairings.MOST_ENDS) + pairings.CLOSED < 0


@given(st.lists(st.integers(0, 3) | st.integers(0, 400), min_size=4, max_size=4))
def test_a_route_fits_the_room_kept_for_it(ends):
    """In plain Python, a step beyond the array would raise."""
    moves = route._most_approach_moves(Cell(*ends[:2]), Cell(*ends[2:]))
    assert are_moves(route._approach(*ends, moves, small=True).tolist())


def square_with_empty_cells(empty):
    """Blocks in which every line has two gaps or more, so that no cell is simply forced."""
    square = magic.make(40, random=True, seed=1).square
    sizes = {62: [(2, 3)] + [(2, 2)] * 14, 63: [(3, 3), (2, 3)] + [(2, 2)] * 12}[empty]
    grid, top, left = square.copy(), 0, 5
    for height, width in sizes:
        if top <= 39 - left < top + height + width:  # keep off the rising diagonal
            top, left = top + 2, left + 2
        grid[top : top + height, left : left + width] = 0
        top, left = top + height, left + width
    assert np.count_nonzero(grid == 0) == empty
    return grid.astype(np.int32), square


@pytest.mark.compile
def test_a_square_with_a_word_of_empty_cells():
    grid, square = square_with_empty_cells(WORD)
    tables = magic_search.describe(grid, Conditions.normal(40))
    findings = magic_search.explore(tables, seeded(), Budget(), enough=9, nodes=10**6)
    assert (findings.found, findings.exhausted) == (1, True)
    assert np.array_equal(findings.numbers[0], square[grid == 0])
    with pytest.raises(OverflowError):
        magic_search.describe(square_with_empty_cells(WORD + 1)[0], Conditions.normal(40))


@pytest.mark.compile
@needs_solver
def test_a_square_with_one_empty_cell_more():
    assert magic.count(square_with_empty_cells(WORD + 1)[0]) == 1


@pytest.mark.parametrize("bits", [31, 32, 60, 63, 64])
@pytest.mark.parametrize("sign", [1, -1])
def test_squares_whose_numbers_straddle_a_width(bits, sign):
    for first in range(2**bits - 18, 2**bits + 2):
        square = magic.make(4, first=sign * first, increment=sign).square
        assert sorted(abs(n) for n in square.ravel().tolist()) == list(range(first, first + 16))
        assert is_magic(square)
        assert magic.check(square).constant == sign * (4 * first + 30)


@pytest.mark.parametrize("width", [2**31 - 1, 2**31, 2**32, 10**18])
def test_cells_are_told_apart_on_the_widest_boards(width):
    last = width - 1
    some = np.array([(0, 0), (0, last), (1, 0), (last, 0), (last, last), (last - 1, last)])
    for pair in combinations(range(len(some)), 2):
        assert np.flatnonzero(among(some, some[list(pair)])).tolist() == list(pair)


def test_the_dice_stay_within_int64_at_their_largest():
    state = np.array([(2083801277 << 32) + 0xFFFFFFFF])
    assert all(0 <= below(state.data, MOST_INT32) < MOST_INT32 for _ in range(1000))
