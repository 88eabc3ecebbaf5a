"""The verdict on tours that were handed in."""

from collections.abc import Container, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from damero.backends import memory
from damero.knight import lists, results, rules, scenes
from damero.knight.files import GivenPath, GivenSteps, GivenTour
from damero.knight.inputs import GivenBoard
from damero.knight.problem import TourRequest
from damero.knight.solvers.portfolio import as_grid, as_path
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NUMBERS, Array, Cell, Notation
from damero.model.notes import Faults, Note
from damero.results import Question, Verdict, cells_at_fault
from damero.solving.checking import Completeness, Judged, missing_cells, verdict

_BYTES_A_CELL = 16  # for the grid of a list of cells, and the rule's work on it


class Demands(NamedTuple):
    """What is asked of a tour, with its ends as callers give them."""

    closed: bool = False
    start: Any = None
    end: Any = None

    def or_else(self, recorded: Mapping[str, Any]) -> "Demands":
        """These demands, and where they are silent, those in the JSON fields of a result."""

        def cell(name: str) -> str | None:
            written = recorded.get(name)
            return ",".join(map(str, written)) if isinstance(written, list) else None

        return Demands(
            self.closed or recorded.get("closed") is True,
            cell("start") if self.start is None else self.start,
            cell("end") if self.end is None else self.end,
        )


def checked(
    tours: Sequence[GivenTour],
    demands: Demands,
    read_as: Sequence[Note] = (),
    budget_for_all: Budget | None = None,
) -> Verdict:
    """With `budget_for_all`, the tours must be all that `knight list` gives."""
    if budget_for_all and all(isinstance(one, GivenPath) and one.returns for one in tours):
        demands = demands._replace(closed=True)

    @cache
    def asked(board: Board) -> tuple[TourRequest, Notation]:
        given = GivenBoard(board, (), ())
        return given.request(*demands), given.notation(demands.start, demands.end)

    def missing(seen: Container[Hashable], budget: Budget) -> Note | None:
        for board in dict.fromkeys(one.board for one in tours):
            request, _ = asked(board)
            for batch in lists.batches(board, request, budget):
                for path in batch:
                    if _identity(as_grid(board, path), request.is_cycle) not in seen:
                        return missing_cells(path)
        return None

    completeness = Completeness(missing, budget_for_all) if budget_for_all else None
    judged = (_judged(one, *asked(one.board), by_cycle=bool(completeness)) for one in tours)
    return verdict(judged, len(tours), read_as, completeness)


def _judged(given: GivenTour, request: TourRequest, notation: Notation, by_cycle: bool) -> Judged:
    """With `by_cycle`, closed tours that differ only in start or direction repeat one another."""
    board, (numbers, faults) = given.board, _numbers_and_faults(given)
    if isinstance(given, GivenPath):
        request = request._replace(closed=request.closed or given.returns)
        notation = given.notation if notation == NUMBERS else notation
    # With steps counted from 0, the first cell looks as if it was never visited.
    lacks_one_cell = faults.total == 1 and faults.first[0].code == "missing-cell"
    remarks = [Note("from-one")] if lacks_one_cell and isinstance(given, GivenSteps) else []

    properties = []
    is_a_tour = faults.total == 0
    if is_a_tour:
        first, last = rules.ends(numbers)
        is_closed = rules.is_closed(numbers, first, last)
        faults = _end_faults(first, last, is_closed, request)
        if is_closed:
            properties.append("closed")
        if rules.is_semi_magic(numbers):
            properties.append("semi-magic")

    def question() -> Question:
        asked = results.of_tour(board, request, notation)
        scene = scenes.with_tour(asked.scene, numbers)._replace(faults=cells_at_fault(faults))
        return asked._replace(scene=scene)

    def identity() -> Hashable:
        return _identity(numbers, by_cycle and request.is_cycle and "closed" in properties)

    return Judged(question, faults, identity, remarks, tuple(properties))


def _numbers_and_faults(given: GivenTour) -> tuple[Array, Faults]:
    """The answer as a grid of steps, and what keeps it from being any tour of its board."""
    board = given.board
    if isinstance(given, GivenSteps):
        numbers, faults = given.numbers, rules.tour_faults(board, given.numbers)
    else:
        limits.CELLS.enforce(board.rows * board.cols)
        memory.require(_BYTES_A_CELL * board.rows * board.cols)
        faults = rules.walk_faults(board, given.cells)
        numbers = as_grid(board, given.cells)
        faults = faults.plus(rules.missing_faults(board, numbers != 0))
    if faults.total == 0 and not numbers.any():  # every cell is a hole
        faults = Faults.of([Note("too-few-cells", cells=0)])
    return numbers, faults


def _end_faults(first: Cell, last: Cell, is_closed: bool, request: TourRequest) -> Faults:
    notes = []
    if request.start is not None and first != request.start:
        notes.append(Note("wrong-end.first", [first, request.start]))
    if request.end is not None and last != request.end:
        notes.append(Note("wrong-end.last", [last, request.end]))
    if request.closed and not is_closed:
        notes.append(Note("not-closed", [last, first]))
    return Faults.of(notes)


def _identity(numbers: Array, is_cycle: bool) -> tuple[int, ...]:
    """What equal tours share. A cycle is told from its first cell, towards the lesser next one."""
    cols = numbers.shape[1]
    if not is_cycle:
        return (cols, *numbers.ravel().tolist())
    places = as_path(numbers).astype(np.int64) @ (cols, 1)
    first, *rest = np.roll(places, -places.argmin()).tolist()
    return (cols, first, *min(rest, rest[::-1]))
