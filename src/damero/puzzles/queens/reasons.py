"""Plain reasons why a board cannot hold so many queens."""

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import Note
from damero.puzzles.queens import rules
from damero.puzzles.queens.position import Position

_LEFTOVERS = 10


def against(board: Board, wanted: int) -> Note | None:
    if len(board.pins) and (faults := rules.faults(board, board.pins)).total:
        return faults.first[0]
    if len(board.pins) > wanted:
        return Note("too-many-pins", pins=len(board.pins), wanted=wanted)
    for name, lines, across, family in (
        ("rows", board.rows, board.cols, 0),
        ("columns", board.cols, board.rows, 1),
    ):
        if wanted > lines:
            return Note(f"too-many-queens.{name}", wanted=wanted, lines=lines)
        blocked = np.unique(board.blocked[:, family], return_counts=True)[1]
        if wanted > (usable := lines - int((blocked == across).sum())):
            return Note(
                f"too-few-lines.{name}",
                wanted=wanted - len(board.pins),
                lines=usable - len(board.pins),
            )
    return None


def against_cells(cells: Array, wanted: int) -> Note | None:
    """Each further queen needs a line of her own in every family, among the open cells."""
    rows, cols = cells[:, 0], cells[:, 1]
    families = (
        ("rows", rows),
        ("columns", cols),
        ("diagonals", rows - cols),
        ("diagonals", rows + cols),
    )
    for name, lines in families:
        if wanted > (usable := len(set(lines.tolist()))):
            return Note(f"too-few-lines.{name}", wanted=wanted, lines=usable)
    return None


def against_leftovers(position: Position, queens: Array, wanted: int) -> Note | None:
    """On a board too large to look at whole, look at the lines that a search has left empty."""
    for name, family, lines in (("rows", 0, position.rows), ("columns", 1, position.cols)):
        usable = len(lines)
        for line in lines[~np.isin(lines, queens[:, family])][:_LEFTOVERS, None]:
            alone = position._replace(cols=line) if family else position._replace(rows=line)
            usable -= alone.open_cells(0) is not None
        if wanted > usable:
            return Note(f"too-few-lines.{name}", wanted=wanted, lines=usable)
    return None
