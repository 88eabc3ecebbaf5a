"""Brief jobs that call the knight's kernels as large ones do, for `damero prepare`."""

from damero import knight
from damero.knight.problem import Problem
from damero.knight.solvers import route, search
from damero.model.board import Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell


def _build_and_check_a_large_tour() -> None:
    knight.tour(1024, timeout=None)


def _search_in_vain() -> None:
    """Ask for a tour on a board where the fast search fails, so that a reason is sought."""
    knight.tour((4, 10), closed=True, blocks=[(0, 0), (1, 0)], timeout=None)


def _search_completely() -> Array:
    return search.explore(
        free_grid(Board(3, 4)), Problem(Board(3, 4)), nodes=1000, budget=Budget()
    ).path


def _find_a_route() -> None:
    route.route(Board(100), Cell(0, 0), Cell(90, 70), Budget())


def _list_tours() -> None:
    next(knight.solutions((3, 4)))


def _count_tours() -> None:
    """Count tours with entries that begin with 32 bits and end with 64."""
    knight.count((6, 14), closed=True)


FOR_THE_PAGE = [lambda: knight.tour(30, random=True)]
OTHERS = [
    _build_and_check_a_large_tour,
    _search_in_vain,
    _search_completely,
    _list_tours,
    _count_tours,
    _find_a_route,
    lambda: knight.tour(5, pins={(0, 0): 1, (2, 2): 25}),
    lambda: knight.estimate(5, precision=0.5),
]
