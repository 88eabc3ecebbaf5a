"""Min-conflicts: move a queen that is attacked to the cell of her row with the fewest attacks."""

from damero.model.cell import Cell
from damero.queens.teaching.crowded import CrowdedBoard

_MOVES = 100  # before starting again, with so many more for each queen
_MOVES_A_QUEEN = 2


def search(board: CrowdedBoard) -> bool:
    """One attempt. An iteration is one queen's turn to move."""
    for row in board.rows:
        board.work.budget.check()
        board.put(row, _least_attacked(board, row))
    board.tell("greedy-start")

    for _ in range(_MOVES + _MOVES_A_QUEEN * len(board.rows)):
        if board.conflicts == 0:
            break
        board.work.iterate()
        row = board.rng.choice(board.rows_in_conflict())
        old_col = board.lift(row)
        new_col = _least_attacked(board, row)
        board.put(row, new_col)
        why = "stays" if new_col == old_col else "least-attacked"
        board.tell(why, Cell(row, old_col), Cell(row, new_col))
    return board.conflicts == 0


def _least_attacked(board: CrowdedBoard, row: int) -> int:
    """The best column for a row that has no queen. A tie is settled by chance."""
    conflicts = board.conflicts_along(row)
    fewest = min(conflicts)
    return board.rng.choice([col for col, count in enumerate(conflicts) if count == fewest])
