"""The verdict on a tour that was handed in."""

from damero.api.answers import Verdict, cells_at_fault
from damero.core import limits, memory
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import Faults, Note
from damero.puzzles.knight import rules
from damero.puzzles.knight.front import questions, scenes
from damero.puzzles.knight.request import TourRequest
from damero.puzzles.knight.tour import as_grid

_BYTES_A_CELL = 16  # for the grid of a list of cells, and the rule's work on it


def of_grid(numbers: Array, board: Board, must_close: bool) -> Verdict:
    faults = rules.tour_faults(board, numbers)
    # With steps counted from 0, the first cell looks as if it was never visited.
    remarks = (Note("from-one"),) if _is_only(faults, "missing-cell") else ()
    return _verdict(numbers, faults, remarks, board, NUMBERS, must_close)


def of_path(path: Array, board: Board, notation: Notation, must_close: bool) -> Verdict:
    limits.CELLS.enforce(board.rows * board.cols)
    memory.require(_BYTES_A_CELL * board.rows * board.cols)
    faults = rules.walk_faults(board, path)
    numbers = as_grid(board, path)
    faults = faults.plus(rules.missing_faults(board, numbers != 0))
    # People close a list by writing its first cell again.
    remarks = (Note("start-once"),) if _is_only(faults, "repeated-cell") else ()
    return _verdict(numbers, faults, remarks, board, notation, must_close)


def _is_only(faults: Faults, code: str) -> bool:
    return faults.total == 1 and faults.first[0].code == code


def _verdict(
    numbers: Array,
    faults: Faults,
    remarks: tuple[Note, ...],
    board: Board,
    notation: Notation,
    must_close: bool,
) -> Verdict:
    properties = []
    if faults.total == 0 and not numbers.any():  # every cell is a hole
        faults = Faults.of([Note("too-few-cells", cells=0)])
    elif faults.total == 0:
        first, last = rules.ends(numbers)
        if rules.is_closed(numbers, first, last):
            properties.append("closed")
        elif must_close:
            faults = Faults.of([Note("not-closed", [last, first])])
        if rules.is_semi_magic(numbers):
            properties.append("semi-magic")
    question = questions.of_tour(board, TourRequest(must_close), notation)
    scene = scenes.with_tour(question.scene, numbers)._replace(faults=cells_at_fault(faults))
    return Verdict(question._replace(scene=scene), faults, tuple(properties), remarks)
