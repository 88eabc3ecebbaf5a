"""Forward checking: keep each row's safe cells, and go back as soon as some row has none."""

from typing import TypeAlias

from damero.model.cell import Cell
from damero.queens.teaching.partial import PartialPlacement

SafeCells: TypeAlias = dict[int, list[Cell]]  # the domain of each row that may still get a queen


def search(placement: PartialPlacement, is_fewest_first: bool = False) -> bool:
    """Fill the free rows, pruning the other rows' safe cells after each queen."""
    safe = {row: placement.safe_cells(row) for row in sorted(placement.free_rows)}
    placement.work.evaluations += len(safe) * placement.board.cols
    return _fill(placement, safe, is_fewest_first)


def fewest_first(placement: PartialPlacement) -> bool:
    """Search with the minimum remaining values heuristic: the row with fewest safe cells first."""
    return search(placement, is_fewest_first=True)


def _fill(placement: PartialPlacement, safe: SafeCells, is_fewest_first: bool) -> bool:
    if placement.is_full:
        return True
    open_rows = [row for row in safe if safe[row]]
    if len(open_rows) < placement.missing:
        placement.point_at(min(row for row in safe if not safe[row]), "foreseen")
        return False
    if len(open_rows) < len(safe):
        with placement.leaving_empty([row for row in safe if not safe[row]]):
            return _fill(placement, {row: safe[row] for row in open_rows}, is_fewest_first)

    if is_fewest_first:
        row, why = min(open_rows, key=lambda row: len(safe[row])), "fewest"
    else:
        row, why = open_rows[0], "lowest"
    other_rows = {other: safe[other] for other in open_rows if other != row}
    for cell in safe[row]:
        placement.put(cell, why if cell == safe[row][0] else "next")
        placement.work.evaluations += sum(map(len, other_rows.values()))
        if _fill(placement, _prune(other_rows, cell), is_fewest_first):
            return True
        placement.take_back()

    if len(other_rows) >= placement.missing:
        with placement.leaving_empty([row]):
            return _fill(placement, other_rows, is_fewest_first)
    placement.point_at(row, "spent")
    return False


def _prune(safe: SafeCells, queen: Cell) -> SafeCells:
    """The cells that stay safe once this queen is down."""
    left = {}
    for row, cells in safe.items():
        distance = row - queen.row
        attacked = (queen.col - distance, queen.col, queen.col + distance)
        left[row] = [cell for cell in cells if cell.col not in attacked]
    return left
