"""Hill climbing by steepest descent: make the one move that leaves the fewest conflicts."""

from damero.model.cell import Cell
from damero.queens.teaching.complete import CompletePlacement
from damero.solving.settings import Setting

SETTINGS = (Setting("sideways", default=0, least=0, most=10**6),)  # moves in a row with no gain


def search(placement: CompletePlacement) -> bool:
    """Climb once from a random start. An iteration is one look at every move."""
    placement.start_at_random()
    most_sideways, sideways = placement.work.settings["sideways"], 0
    while placement.conflicts > 0:
        placement.work.iterate()
        change, moves = _best_moves(placement)
        sideways = sideways + 1 if change == 0 else 0
        if not moves or change > 0 or sideways > most_sideways:
            placement.tell("summit")
            return False
        row, new_col = placement.rng.choice(moves)
        old_col = placement.lift(row)
        placement.put(row, new_col)
        why = "steepest" if change < 0 else "sideways"
        placement.tell(why, Cell(row, old_col), Cell(row, new_col))
    return True


def _best_moves(placement: CompletePlacement) -> tuple[int, list[Cell]]:
    """The least change in the conflicts that a move within a row makes, and all such moves."""
    least, moves = 0, list[Cell]()
    for row in placement.rows:
        placement.work.budget.check()
        own_col = placement.lift(row)
        along = placement.conflicts_along(row)
        placement.put(row, own_col)
        placement.work.evaluations += len(along) - 1
        for col, conflicts in enumerate(along):
            change = conflicts - along[own_col]
            if col == own_col or (moves and change > least):
                continue
            if not moves or change < least:
                least, moves = change, []
            moves.append(Cell(row, col))
    return least, moves
