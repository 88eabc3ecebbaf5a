"""Brief jobs that call the queens' kernels as large ones do, for `damero prepare`."""

from damero import queens
from damero.backends.workers import stop_flag
from damero.model.board import Board
from damero.model.budget import Budget
from damero.queens.counting import halves
from damero.queens.solvers import proof
from damero.queens.solvers.area import all_open_cells


def _count_up_to_symmetry() -> None:
    queens.count(14, up_to_symmetry=True)


def _count_by_halves() -> None:
    halves.HalvesJob(min(halves.SIDES)).count(range(1), stop_flag())


def _prove() -> None:
    board = Board(8, pins=[(0, 0), (1, 2)])
    list(proof.chunks(board, all_open_cells(board), wanted=6, nodes=10**6, budget=Budget()))


FOR_THE_PAGE = [lambda: queens.place(4000, random=True), lambda: next(queens.solutions(40))]
OTHERS = [_count_up_to_symmetry, _count_by_halves, _prove]
