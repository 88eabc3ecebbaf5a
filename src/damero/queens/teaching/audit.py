"""Check an argument against the rule alone, sharing no code with the search that made it."""

from collections.abc import Iterator

from damero.model.argument import Branching
from damero.model.board import Board
from damero.model.cell import Cell, as_cells
from damero.model.notes import Faults, Note


def faults(board: Board, wanted: int, tree: Branching) -> Faults:
    """A fault for each point at which the argument does not hold."""
    audit = _QueensAudit(board, wanted)
    return Faults.of(audit.faults(tree, list(as_cells(board.pins)), set()))


class _QueensAudit:
    def __init__(self, board: Board, wanted: int) -> None:
        self._sides = board.rows, board.cols
        self._blocked = set(as_cells(board.blocked))
        self._wanted = wanted

    def faults(
        self, tree: Branching, queens: list[Cell], empty: set[tuple[int, int]]
    ) -> Iterator[Note]:
        """The faults of a subtree. `empty` has the axis and number of each line left empty."""
        axis, lines, _ = tree.split.topic
        safe = self._safe_cells(queens, empty)
        taken = {queen[axis] for queen in queens}
        still_open = {cell[axis] for cell in safe}  # the lines that can still get a queen
        missing = self._wanted - len(queens)
        if not tree.split.cases:
            # The named lines must have no safe cell, and be enough by themselves.
            gone = taken | {line for its_axis, line in empty if its_axis == axis} | set(lines)
            if still_open & set(lines) or self._sides[axis] - len(gone) >= missing:
                yield Note("flawed-argument")
            return
        needed: set[Cell | None] = {cell for cell in safe if cell[axis] == lines[0]}
        if len(still_open - {lines[0]}) >= missing:
            needed.add(None)
        if needed != set(tree.split.cases) or lines[0] in taken:
            yield Note("flawed-argument")
        for case, branch in tree.each_case():
            if case is None:
                yield from self.faults(branch, queens, empty | {(axis, lines[0])})
            else:
                yield from self.faults(branch, [*queens, case], empty)

    def _safe_cells(self, queens: list[Cell], empty: set[tuple[int, int]]) -> list[Cell]:
        rows, cols = (
            set(range(side))
            - {queen[axis] for queen in queens}
            - {n for a, n in empty if a == axis}
            for axis, side in enumerate(self._sides)
        )
        descending, rising = {r - c for r, c in queens}, {r + c for r, c in queens}
        return [
            Cell(row, col)
            for row in rows
            for col in cols
            if row - col not in descending and row + col not in rising
            if (row, col) not in self._blocked
        ]
