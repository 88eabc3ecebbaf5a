"""The state of a tree search: queens that do not attack, and the lines that are still free."""

from collections.abc import Iterator
from contextlib import contextmanager

from damero.model.board import Board
from damero.model.cell import Cell, LineName, as_cells
from damero.model.notes import Note, by_notation
from damero.model.steps import QUEEN, Step, overlaid
from damero.queens.solvers.families import COLUMNS, ROWS
from damero.solving.work import Work


class PartialPlacement:
    """The queens so far. Each change is counted, and is the step `queens-step.WHY` if wanted."""

    def __init__(self, board: Board, wanted: int, work: Work) -> None:
        self.board = board
        self.wanted = wanted
        self.work = work
        self._blocked = set(as_cells(board.blocked))
        self.queens: list[Cell] = []
        self.free_rows = set(range(board.rows))
        self._left_empty: tuple[Cell, ...] = ()  # the cells of the free rows that are passed over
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
        """The cells of a free row that no queen attacks, from the lowest column."""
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
            self._tell(Step("remove", note, ((cell, None),), marks=(cell,)))

    def point_at(self, row: int, why: str) -> None:
        """Make a step that marks a row, and changes nothing."""
        if self.work.has_steps:
            note = Note(f"queens-step.{why}", row=LineName(ROWS, row))
            self._tell(Step("mark", note, marks=self._cells_of(row)))

    @contextmanager
    def leaving_empty(self, rows: list[int]) -> Iterator[None]:
        """Pass over some rows, which the steps then show shaded."""
        before = self._left_empty
        if self.work.has_steps:
            for row in rows:
                self._left_empty += self._cells_of(row)
                self.point_at(row, "skip")
        yield
        self._left_empty = before

    def set_up(self, queens: list[Cell]) -> None:
        """Have just these queens on the board, with nothing counted or told."""
        while self.queens != queens[: len(self.queens)]:
            self._remove_last()
        for cell in queens[len(self.queens) :]:
            self._add(cell)

    def free_lines(self, left_empty: set[int]) -> list[Note]:
        """The lines that can still take a queen."""
        rows, cols = sorted(self.free_rows - left_empty), sorted(self._free_cols)
        descending, rising = sorted(self._free_descending), sorted(self._free_rising)
        ranks = self.board.rows
        # People count rows and columns from 1, and chess counts its ranks from the bottom.
        return [
            _still_free("rows", [LineName(ROWS, row) for row in rows]),
            _still_free("columns", [LineName(COLUMNS, col) for col in cols]),
            by_notation(
                Note("free-descending", lines=descending),
                Note(
                    "free-descending.chess", lines=[ranks + 1 - line for line in descending[::-1]]
                ),
            ),
            by_notation(
                Note("free-rising", lines=[line + 2 for line in rising]),
                Note("free-rising.chess", lines=[ranks - 1 - line for line in rising[::-1]]),
            ),
        ]

    def safe_counts(self, left_empty: set[int]) -> Note:
        """The number of safe cells in each free row, in words."""
        counts = [
            Note("safe-cells.row", row=LineName(ROWS, row), count=len(self.safe_cells(row)))
            for row in sorted(self.free_rows - left_empty)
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

    def _cells_of(self, row: int) -> tuple[Cell, ...]:
        return tuple(Cell(row, col) for col in range(self.board.cols))

    def _tell(self, step: Step) -> None:
        self.work.tell(overlaid(step, shaded=self._left_empty) if self._left_empty else step)

    def _tell_placed(self, cell: Cell, why: str) -> None:
        if self.work.has_steps:
            note = Note(f"queens-step.{why}", [cell], row=LineName(ROWS, cell.row))
            self._tell(Step("place", note, ((cell, QUEEN),), marks=(cell,)))


def _still_free(family: str, lines: list[LineName]) -> Note:
    """Some free lines in words. One has its own wording, or its number would read as a count."""
    if not lines:
        return Note(f"free-{family}.none")
    return Note(f"free-{family}.one" if len(lines) == 1 else f"free-{family}", lines=lines)
