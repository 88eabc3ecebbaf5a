"""The board of a tree search: queens that do not attack, and the lines that are still free."""

from damero.core.board import Board
from damero.core.cell import Cell, LineName, as_cells
from damero.core.notes import Note
from damero.core.steps import QUEEN, Step
from damero.core.work import Work
from damero.puzzles.queens.families import COLUMNS, ROWS


class PartialPlacement:
    """Each change is counted, and told as the step `queens-step.WHY` if steps are wanted."""

    def __init__(self, board: Board, wanted: int, work: Work) -> None:
        self.board = board
        self.wanted = wanted
        self.work = work
        self._blocked = set(as_cells(board.blocked))
        self.queens: list[Cell] = []
        self.free_rows = set(range(board.rows))
        self._free_cols = set(range(board.cols))
        self._free_descending = set(range(1 - board.cols, board.rows))  # row - column
        self._free_rising = set(range(board.rows + board.cols - 1))  # row + column

    @property
    def missing(self) -> int:
        return self.wanted - len(self.queens)

    @property
    def is_full(self) -> bool:
        return len(self.queens) == self.wanted

    def safe_cells(self, row: int) -> list[Cell]:
        """Those of a free row, from the lowest column."""
        return [
            Cell(row, col)
            for col in sorted(self._free_cols)
            if row - col in self._free_descending
            and row + col in self._free_rising
            and (row, col) not in self._blocked
        ]

    def begin(self) -> None:
        """Put down the pins, which must not attack one another."""
        start = Note("queens-step.start", wanted=self.wanted, board=self.board)
        self.work.tell(Step("note", start))
        for cell in as_cells(self.board.pins):
            self._add(cell)
            self._tell_placed(cell, "pinned")

    def put(self, cell: Cell, why: str) -> None:
        self.work.advance(cell)
        self._add(cell)
        self._tell_placed(cell, why)

    def take_back(self) -> None:
        """Take up the queen that was put down last."""
        self.work.retreat()
        cell = self._remove_last()
        if self.work.has_steps:
            note = Note("queens-step.back", [cell])
            self.work.tell(Step("remove", note, ((cell, None),), marks=(cell,)))

    def point_at(self, row: int, why: str) -> None:
        if self.work.has_steps:
            cells = tuple(Cell(row, col) for col in range(self.board.cols))
            self.work.tell(
                Step("mark", Note(f"queens-step.{why}", row=LineName(ROWS, row)), marks=cells)
            )

    def set_up(self, queens: list[Cell]) -> None:
        """Have just these queens on the board, with nothing counted or told."""
        while self.queens != queens[: len(self.queens)]:
            self._remove_last()
        for cell in queens[len(self.queens) :]:
            self._add(cell)

    def free_lines(self) -> list[Note]:
        # People count rows and columns from 1, which adds 2 to their sum.
        return [
            Note("free-rows", lines=[LineName(ROWS, row) for row in sorted(self.free_rows)]),
            Note("free-columns", lines=[LineName(COLUMNS, col) for col in sorted(self._free_cols)]),
            Note("free-descending", lines=sorted(self._free_descending)),
            Note("free-rising", lines=[line + 2 for line in sorted(self._free_rising)]),
        ]

    def safe_counts(self) -> Note:
        counts = [
            Note("safe-cells.row", row=LineName(ROWS, row), count=len(self.safe_cells(row)))
            for row in sorted(self.free_rows)
        ]
        return Note("safe-cells", counts=counts)

    def _add(self, cell: Cell) -> None:
        self.queens.append(cell)
        self.free_rows.remove(cell.row)
        self._free_cols.remove(cell.col)
        self._free_descending.remove(cell.row - cell.col)
        self._free_rising.remove(cell.row + cell.col)

    def _remove_last(self) -> Cell:
        cell = self.queens.pop()
        self.free_rows.add(cell.row)
        self._free_cols.add(cell.col)
        self._free_descending.add(cell.row - cell.col)
        self._free_rising.add(cell.row + cell.col)
        return cell

    def _tell_placed(self, cell: Cell, why: str) -> None:
        if self.work.has_steps:
            note = Note(f"queens-step.{why}", [cell], row=LineName(ROWS, cell.row))
            self.work.tell(Step("place", note, ((cell, QUEEN),), marks=(cell,)))
