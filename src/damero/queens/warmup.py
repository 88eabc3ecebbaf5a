"""Brief jobs that call the queens' kernels as large ones do, for `damero prepare`."""

from damero import queens
from damero.model.board import Board
from damero.model.budget import Budget
from damero.queens.solvers import proof
from damero.queens.solvers.area import all_open_cells


def _count_up_to_symmetry() -> None:
    queens.count(14, up_to_symmetry=True)


def _count_by_colours() -> None:
    queens.count(16)
    queens.count(18)
    queens.count(40, queens=3)


def _prove() -> None:
    board = Board(8, pins=[(0, 0), (1, 2)])
    list(proof.chunks(board, all_open_cells(board), wanted=6, nodes=10**6, budget=Budget()))


FOR_THE_PAGE = [lambda: queens.place(4000, random=True), lambda: next(queens.solutions(40))]
OTHERS = [
    _count_up_to_symmetry,
    _count_by_colours,
    _prove,
    lambda: queens.estimate(8, precision=0.5),
]
