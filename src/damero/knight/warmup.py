"""Brief jobs that call the knight's kernels as large ones do, for `damero prepare`."""

from damero.knight.counting import listing
from damero.knight.counting.count import count
from damero.knight.problem import TourRequest
from damero.knight.solvers import route, search
from damero.knight.solvers.portfolio import tour
from damero.model.board import Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell

_OPEN, _CLOSED = TourRequest(), TourRequest(closed=True)


def _build_and_check_a_large_tour() -> None:
    tour(Board(1024), _OPEN, random=False, seed=0, budget=Budget())


def _search_in_vain() -> None:
    """On this board the fast search fails, and a reason is sought."""
    tour(Board(4, 10, blocked=[(0, 0), (1, 0)]), _CLOSED, random=False, seed=0, budget=Budget())


def _search_completely() -> Array:
    return search.explore(free_grid(Board(3, 4)), _OPEN, nodes=1000, budget=Budget()).path


def _find_a_route() -> None:
    route.route(Board(100), Cell(0, 0), Cell(90, 70), Budget())


def _list_tours() -> None:
    next(listing.batches(Board(3, 4), _OPEN, _search_completely(), Budget()))


def _count_tours() -> None:
    """It is too large for NumPy, and its entries begin with 32 bits, and end with 64."""
    count(Board(6, 14), _CLOSED, Budget())


JOBS = [
    _build_and_check_a_large_tour,
    _search_in_vain,
    _search_completely,
    _list_tours,
    _count_tours,
    _find_a_route,
]
