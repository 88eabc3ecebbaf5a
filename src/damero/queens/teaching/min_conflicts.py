"""Min-conflicts: move a queen that is attacked to the cell of her row with the fewest attacks."""

from damero.model.cell import Cell
from damero.queens.teaching.complete import CompletePlacement

_MOVES = 100  # the moves before a restart, with so many more for each queen
_MOVES_A_QUEEN = 2


def search(placement: CompletePlacement) -> bool:
    """Make one attempt from a greedy start. An iteration is one queen's turn to move."""
    for row in placement.rows:
        placement.work.budget.check()
        placement.put(row, _least_attacked(placement, row))
    placement.tell("greedy-start")

    for _ in range(_MOVES + _MOVES_A_QUEEN * len(placement.rows)):
        if placement.conflicts == 0:
            break
        placement.work.iterate()
        placement.work.evaluations += len(placement.rows)  # each queen's own cell is tested
        row = placement.rng.choice(placement.rows_in_conflict())
        old_col = placement.lift(row)
        new_col = _least_attacked(placement, row)
        placement.put(row, new_col)
        why = "stays" if new_col == old_col else "least-attacked"
        placement.tell(why, Cell(row, old_col), Cell(row, new_col))
    return placement.conflicts == 0


def _least_attacked(placement: CompletePlacement, row: int) -> int:
    """The best column for a row that has no queen. Ties are broken at random."""
    conflicts = placement.conflicts_along(row)
    placement.work.evaluations += len(conflicts)
    fewest = min(conflicts)
    return placement.rng.choice([col for col, count in enumerate(conflicts) if count == fewest])
