from functools import cache

import numpy as np
import pytest

from damero import Board, queens
from damero.backends import jobs
from damero.backends.workers import stop_flag
from damero.model.budget import Budget
from damero.queens.counting import edges
from damero.queens.counting.breadth import row_masks
from damero.queens.counting.colours import plan, tiles
from damero.queens.counting.colours.plan import ColoursJob
from damero.queens.counting.halves import HalvesJob
from damero.queens.counting.openings import count_boards
from damero.queens.solvers.area import all_open_cells
from tests.support import data

COUNTS = data("queens/counts.json")


@pytest.mark.compile
@pytest.mark.parametrize("side", range(1, 18))
def test_published_counts(side):
    assert queens.count(side) == COUNTS["total"][side]
    assert queens.count(side, up_to_symmetry=True) == COUNTS["essentially_different"][side]


def by_colours(masks):
    return jobs.total(ColoursJob(tuple(masks)), Budget())


def by_rows(masks):
    return count_boards([list(masks)], stop_flag())[0]


@pytest.mark.sample
@pytest.mark.compile
def test_colours_on_smaller_boards():
    for side in range(2, 16):
        assert by_colours([2**side - 1] * side) == COUNTS["total"][side]


@pytest.mark.compile
@pytest.mark.parametrize("clashes", [0, 99], ids=["sparse", "dense"])
@pytest.mark.parametrize("side", [12, 13])
def test_colours_in_tiles_as_small_as_on_the_largest_boards(monkeypatch, side, clashes):
    for name, value in {"_MOST_ROW_SETS": 6, "_MOST_COLUMN_SETS": 8}.items():
        monkeypatch.setattr(plan, name, value)
    monkeypatch.setattr(plan, "_splits", cache(plan._splits.__wrapped__))
    monkeypatch.setattr(plan, "_SPARSE_CLASHES", clashes)
    monkeypatch.setattr(tiles, "_LEAST_SPARSE_LENGTH", 0)
    assert by_colours([2**side - 1] * side) == COUNTS["total"][side]


@pytest.mark.compile
@pytest.mark.parametrize("seed", range(40))
def test_colours_agree_with_the_rows_on_random_boards(seed):
    """The wider boards have more pins, whose rows and columns are then shut."""
    rng = np.random.default_rng(seed)
    side = int(rng.integers(8, 33))
    placed = queens.place(side, random=True, seed=seed).queens
    pins = rng.permutation(placed)[: max(0, side - int(rng.integers(9, 16)))]
    is_blocked = rng.random((side, side)) < rng.choice([0.01, 0.1, 0.3])
    is_blocked[*placed.T] = False
    masks = row_masks(all_open_cells(Board(side, blocked=np.argwhere(is_blocked), pins=pins)))
    assert by_colours(masks) == by_rows(masks) > 0


@pytest.mark.compile
@pytest.mark.parametrize("rows", [(0, 1), (0, 2), (1, 2)])
@pytest.mark.parametrize("cols", [(0, 1), (0, 2), (1, 2), (1, 3)])
def test_colours_where_a_quarter_has_no_cells(rows, cols):
    (top, down), (left, across) = rows, cols
    masks = row_masks(np.array(list(np.ndindex(9, 9))) * (down, across) + (top, left))
    assert by_colours(masks) == by_rows(masks) > 0


@pytest.mark.compile
@pytest.mark.parametrize("way", ["dense", "sparse", "sparse, all tabled"])
@pytest.mark.parametrize("side", [24, 27, 31, 32])
def test_one_choice_of_the_sets_on_the_widest_boards(monkeypatch, side, way):
    """The sets are those of a placement, and the rows are searched on just the cells they allow."""
    monkeypatch.setattr(plan, "_SPARSE_CLASHES", 99 if way == "dense" else 0)
    monkeypatch.setattr(tiles, "_LEAST_SPARSE_LENGTH", 0)
    monkeypatch.setattr(tiles, "_WALKED_PER_ENTRY", 1e-9 if "tabled" in way else 1e9)
    rows, cols = queens.place(side, random=True, seed=side).queens.T
    is_open = np.random.default_rng(side).random((side, side)) < 15 / side
    is_open[rows, cols] = True
    is_white = (rows + cols) % 2 == 0
    lines = [*range(0, side, 2)], [*range(1, side, 2)][::-1]
    whites = [set(along[is_white]) for along in (rows, cols)]
    sets = [
        sum(1 << at for at, line in enumerate(own) if line in w) for w in whites for own in lines
    ]
    splits = plan._splits.__wrapped__(row_masks(np.argwhere(is_open)))
    (split,) = (one for one in splits if one.shares[0].packed == sets[0].bit_count())
    tile = plan.Tile(*split.shares, tuple(plan._unranked(np.array([mask])) for mask in sets))
    allowed = [
        (row, col)
        for row, col in np.argwhere(is_open)
        if (row in whites[0]) == (col in whites[1]) == ((row + col) % 2 == 0)
    ]
    assert tiles.count(tile, stop_flag()) == by_rows(row_masks(np.array(allowed))) > 0


@pytest.mark.compile
@pytest.mark.slow
def test_side_nineteen():
    assert queens.count(19) == COUNTS["total"][19]


@pytest.mark.parametrize("side", [6, 9, 24, 27, pytest.param(32, marks=pytest.mark.slow)])
def test_the_weights_stand_for_every_choice_of_the_sets(side):
    """Those of an open square add up to the choices of a board with one cell blocked."""

    def choices(masks):
        total = 0
        for split in plan._splits(tuple(masks)):
            a, b, c, d = split.sets
            for at in range(len(a.masks)):
                one = a.part(at, at + 1)
                cs, ds = (np.bincount(own.factors(one)[0]).tolist() for own in (c, d))
                both = sum(m * n * min(i, j) for i, m in enumerate(cs) for j, n in enumerate(ds))
                total += int(one.weights[0]) * int(b.factors(one).sum()) * both
        return total

    full = [2**side - 1] * side
    assert choices(full) == choices([full[0] - 2, *full[1:]])


@pytest.mark.compile
@pytest.mark.parametrize("side", [10, 11])
def test_the_halves_of_old_checkpoints(side):
    assert jobs.total(HalvesJob(side, 0), Budget()) == COUNTS["total"][side]


def test_a_few_queens_on_a_wide_board():
    """Kotěšovec's formulas, OEIS A036464 and A047659."""
    n = 40
    assert queens.count(n, queens=2) == n * (n - 1) * (n - 2) * (3 * n - 1) // 6
    assert queens.count((1, 50), queens=1) == 50
    assert queens.count((2, 33), queens=2, pins=[(0, 0), (1, 5)]) == 1


@pytest.mark.compile
def test_three_queens_on_a_wide_board():
    n = 40
    cubic = 2 * n**3 - 12 * n**2 + 23 * n - 10
    assert queens.count(n, queens=3) == n * (n - 2) ** 2 * cubic // 12


@pytest.mark.compile
@pytest.mark.parametrize("wanted", [2, 3, 4, 5])
def test_a_wide_board_agrees_with_the_same_cells_on_a_narrow_one(wanted):
    blocks = [(1, 2), (4, 4), (5, 0), *((row, col) for row in range(6) for col in range(9, 40))]
    options = {"queens": wanted, "pins": [(2, 7)]}
    narrow = queens.count((6, 9), blocks=blocks[:3], **options)
    assert queens.count((6, 40), blocks=blocks, **options) == narrow > 0


@pytest.mark.parametrize("line", ["30", "32 --queens 20", "40", "1000", "40 --up-to-symmetry"])
def test_a_count_of_over_a_year_is_refused(run, line):
    done = run(f"queens count {line} --threads 2")
    assert (done.code, "--estimate" in done.err) == (2, True)


@pytest.mark.compile
def test_edge_pieces_cut_finer_as_on_the_largest_boards(monkeypatch):
    monkeypatch.setattr(edges, "_BRIEF_SIDE", 10)
    assert jobs.total(edges.EdgeJob(12, 0), Budget()) == COUNTS["total"][12]


@pytest.mark.compile
@pytest.mark.parametrize("side", [23, 24, 32])
def test_out_of_time_raises(side, tmp_path):
    with pytest.raises(TimeoutError):
        queens.count(side, timeout=0.2, checkpoint=tmp_path / "count.json")
