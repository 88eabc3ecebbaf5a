"""What a player should take back, when a position cannot be finished."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from damero.draw.scene import cells_at_fault
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Faults, Note
from damero.model.steps import CROSS
from damero.results import Found, Impossible, Result
from damero.solving.solve import solve
from damero.web.position import Position
from damero.web.tab import Tab

_MISFIT_SECONDS, _OBSTACLE_SECONDS = 3, 1


class Advice(NamedTuple):
    """The cell to take back, and the sentence that says so."""

    cell: Cell
    note: Note
    is_wrong_by_itself: bool = False  # so none of the player's other marks is to blame for it


def advice(tab: Tab[Any], position: Position, suspects: Sequence[Cell]) -> Advice | None:
    """A mark that no solution has; or one that is all that is in the way; or the latest suspect."""
    if cell := _misfit(tab, position):
        return Advice(cell, Note("page.take-back.misfit", [cell]), is_wrong_by_itself=True)
    if cell := _only_obstacle(tab, position):
        return Advice(cell, Note("page.take-back.enough", [cell]))
    if not suspects:
        return None
    key = "page.take-back" if len(suspects) == 1 else "page.take-back-one"
    return Advice(suspects[-1], Note(key, suspects[-1:]))


def most_at_fault(position: Position, faults: Faults) -> list[Cell]:
    """The player's cells in the first fault that are in the most faults."""
    times = Counter(cells_at_fault(faults))
    suspects = position.removable(faults.first[0].cells)
    most = max((times[cell] for cell in suspects), default=0)
    return [cell for cell in suspects if times[cell] == most]


def _misfit(tab: Tab[Any], position: Position) -> Cell | None:
    """The latest of the player's marks that no solution of the clues has."""
    marks, bare, budget = position.marks(), position.bare(), Budget(_MISFIT_SECONDS)
    solution = _solved(tab, bare, budget) if marks else None
    if not isinstance(solution, Found):
        return None
    right = bare.solved_by(np.asarray(solution)).marks()
    for cell in reversed(list(marks)):
        if marks[cell] != right.get(cell, CROSS):  # a solution leaves every other cell empty
            alone = reduce(type(position).without, marks.keys() - {cell}, position)
            if isinstance(_solved(tab, alone, budget), Impossible | None):
                return cell
    return None


def _only_obstacle(tab: Tab[Any], position: Position) -> Cell | None:
    """The latest cell without which the position can be finished."""
    board, budget = position.board, Budget(_OBSTACLE_SECONDS)
    every = [Cell(*cell) for cell in np.ndindex(board.rows, board.cols)]
    for cell in reversed(position.removable(every)):
        result = _solved(tab, position.without(cell), budget)
        if isinstance(result, Found):
            return cell
        if not isinstance(result, Impossible | None):  # time has run out
            break
    return None


def _solved(tab: Tab[Any], position: Position, budget: Budget) -> Result | None:
    """What a search makes of a position, or None if it has a fault already."""
    return None if tab.faults(position).total else solve(tab.puzzle, position.problem(), budget)
