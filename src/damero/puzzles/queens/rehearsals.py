"""Brief jobs that call the queens' kernels as large ones do, for `damero prepare`."""

from damero.core.board import Board
from damero.core.budget import Budget
from damero.engines.jobs import Setting
from damero.engines.workers import stop_flag
from damero.puzzles.queens import count, halves, proof
from damero.puzzles.queens.area import all_open_cells


def _count_up_to_symmetry() -> None:
    count.count(Board(14), 14, True, Setting(), Budget())


def _count_by_halves() -> None:
    halves.HalvesJob(min(halves.SIDES)).count(range(1), stop_flag())


def _prove() -> None:
    board = Board(8, pins=[(0, 0), (1, 2)])
    list(proof.chunks(board, all_open_cells(board), wanted=6, nodes=10**6, budget=Budget()))


REHEARSALS = [_count_up_to_symmetry, _count_by_halves, _prove]
