"""Backtracking: the first free row, its lowest safe column, and back at a dead end."""

from damero.model.notes import Note
from damero.model.steps import Step
from damero.queens.teaching.partial import PartialPlacement


def search(placement: PartialPlacement) -> bool:
    """Fill the free rows in order. If that fails and rows are to spare, let some stay empty."""
    rows = sorted(placement.free_rows)
    if _fill(placement, rows, may_skip=False):
        return True
    if len(rows) == placement.missing:
        return False
    placement.work.tell(Step("note", Note("queens-step.spare-rows")))
    return _fill(placement, rows, may_skip=True)


def _fill(placement: PartialPlacement, rows: list[int], may_skip: bool) -> bool:
    """Try each safe cell of the first of the rows, and fill the rows below it."""
    if placement.is_full:
        return True
    row, *rows_below = rows
    safe, tested = placement.safe_cells(row), 0
    for cell in safe:
        # The textbook tests each column only when it comes to it.
        placement.work.evaluations += cell.col + 1 - tested
        tested = cell.col + 1
        placement.put(cell, "lowest" if cell == safe[0] else "next")
        if _fill(placement, rows_below, may_skip):
            return True
        placement.take_back()
    placement.work.evaluations += placement.board.cols - tested
    if may_skip and len(rows_below) >= placement.missing:
        with placement.leaving_empty([row]):
            return _fill(placement, rows_below, may_skip)
    placement.point_at(row, "spent" if safe else "dead-end")
    return False
