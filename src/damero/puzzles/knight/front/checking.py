"""The verdict on a tour that was handed in."""

from damero.api.answers import Question, cells_at_fault
from damero.api.judging import Judged
from damero.core import limits, memory
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import Faults, Note
from damero.puzzles.knight import rules
from damero.puzzles.knight.front import questions, scenes
from damero.puzzles.knight.front.inputs import GivenSteps, GivenTour
from damero.puzzles.knight.request import TourRequest
from damero.puzzles.knight.tour import as_grid

_BYTES_A_CELL = 16  # for the grid of a list of cells, and the rule's work on it


def judged(given: GivenTour, must_close: bool) -> Judged:
    board = given.board
    if isinstance(given, GivenSteps):
        faults = rules.tour_faults(board, given.numbers)
        # With steps counted from 0, the first cell looks as if it was never visited.
        lacks_one_cell = faults.total == 1 and faults.first[0].code == "missing-cell"
        remarks = [Note("from-one")] if lacks_one_cell else []
        return _judged(given.numbers, faults, board, NUMBERS, must_close)._replace(remarks=remarks)
    limits.CELLS.enforce(board.rows * board.cols)
    memory.require(_BYTES_A_CELL * board.rows * board.cols)
    faults = rules.walk_faults(board, given.cells)
    numbers = as_grid(board, given.cells)
    faults = faults.plus(rules.missing_faults(board, numbers != 0))
    return _judged(numbers, faults, board, given.notation, must_close or given.returns)


def _judged(
    numbers: Array, faults: Faults, board: Board, notation: Notation, must_close: bool
) -> Judged:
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

    def question() -> Question:
        asked = questions.of_tour(board, TourRequest(must_close), notation)
        scene = scenes.with_tour(asked.scene, numbers)._replace(faults=cells_at_fault(faults))
        return asked._replace(scene=scene)

    def identity() -> tuple[int, ...]:
        return (board.cols, *numbers.ravel().tolist())

    return Judged(question, faults, identity, properties=tuple(properties))
