"""The search that explains itself: first free row, lowest safe column, back at a dead end."""

from collections.abc import Iterator
from itertools import product
from random import Random

from damero.core.board import Board
from damero.core.cell import Cell, as_cells
from damero.core.notes import Note
from damero.core.steps import QUEEN, Action, Step


class Backtracking:
    """The queens placed so far, and the lines that are still free."""

    def __init__(self, board: Board, wanted: int) -> None:
        self.board = board
        self.wanted = wanted
        self.blocked = set(as_cells(board.blocked))
        self.queens: list[Cell] = []
        self.free_rows = set(range(board.rows))
        self.free_cols = set(range(board.cols))
        self.free_descending = set(range(1 - board.cols, board.rows))  # row - column
        self.free_rising = set(range(board.rows + board.cols - 1))  # row + column

    @property
    def finished(self) -> bool:
        return len(self.queens) == self.wanted

    def steps(self, chance: Random | None) -> Iterator[Step]:
        """Search, and give each step. The pins go down first, and must not attack one another.

        With `chance`, the next queen is drawn at random.
        """
        yield self._step("note", Note("queens-step.start", wanted=self.wanted, board=self.board))
        for cell in as_cells(self.board.pins):
            yield self._place(cell, "pinned")
        if chance is None:
            yield from self._remaining_queens()
        else:
            yield from self._from_random_cell(chance)
        ending = "done" if self.finished else "exhausted"
        yield self._step("note", Note(f"queens-step.{ending}", wanted=self.wanted))

    def _from_random_cell(self, chance: Random) -> Iterator[Step]:
        """Draw one safe cell after another, until the other queens fit round one of them."""
        free = product(sorted(self.free_rows), sorted(self.free_cols))
        cells = [Cell(row, col) for row, col in free if self._is_safe(row, col)]
        while cells and not self.finished:
            cell = cells.pop(int(chance.random() * len(cells)))
            yield self._place(cell, "random")
            yield from self._remaining_queens()
            if not self.finished:
                yield self._remove(cell)

    def _remaining_queens(self) -> Iterator[Step]:
        """Fill the free rows in order. If that fails and rows are to spare, let some stay empty."""
        yield from self._search(sorted(self.free_rows), skipping=False)
        if not self.finished and self.wanted < self.board.rows:
            yield self._step("note", Note("queens-step.spare-rows"))
            yield from self._search(sorted(self.free_rows), skipping=True)

    def _search(self, rows: list[int], skipping: bool) -> Iterator[Step]:
        """Try each safe cell of the first row, and search the rows below it.

        With `skipping`, go on to the next row when all have failed, while enough rows are left.
        """
        for index, row in enumerate(rows):
            if self.finished:
                return
            rows_below = rows[index + 1 :]
            safe = [Cell(row, col) for col in sorted(self.free_cols) if self._is_safe(row, col)]
            for attempt, cell in enumerate(safe):
                yield self._place(cell, "lowest" if attempt == 0 else "next")
                yield from self._search(rows_below, skipping)
                if self.finished:
                    return
                yield self._remove(cell)
            missing = self.wanted - len(self.queens)
            if skipping and len(rows_below) >= missing:
                yield self._mark_row(row, "skip")
            else:
                yield self._mark_row(row, "spent" if safe else "dead-end")
                return

    def _is_safe(self, row: int, col: int) -> bool:
        return (
            row - col in self.free_descending
            and row + col in self.free_rising
            and (row, col) not in self.blocked
        )

    def _lines(self, cell: Cell) -> list[tuple[set[int], int]]:
        """For each family, its free lines and the line that the cell is on."""
        return [
            (self.free_rows, cell.row),
            (self.free_cols, cell.col),
            (self.free_descending, cell.row - cell.col),
            (self.free_rising, cell.row + cell.col),
        ]

    def _place(self, cell: Cell, why: str) -> Step:
        self.queens.append(cell)
        for free, line in self._lines(cell):
            free.remove(line)
        note = Note(f"queens-step.{why}", [cell], row=cell.row + 1)
        return self._step("place", note)._replace(changes=((cell, QUEEN),), marks=(cell,))

    def _remove(self, cell: Cell) -> Step:
        self.queens.pop()
        for free, line in self._lines(cell):
            free.add(line)
        note = Note("queens-step.back", [cell])
        return self._step("remove", note)._replace(changes=((cell, None),), marks=(cell,))

    def _mark_row(self, row: int, why: str) -> Step:
        cells = tuple(Cell(row, col) for col in range(self.board.cols))
        return self._step("mark", Note(f"queens-step.{why}", row=row + 1))._replace(marks=cells)

    def _step(self, action: Action, note: Note) -> Step:
        """A step, with the queens placed and the lines free as they are now."""
        # People count rows and columns from 1, which adds 2 to their sum.
        facts = (
            Note("queens-placed", placed=len(self.queens), wanted=self.wanted),
            Note("free-rows", lines=[row + 1 for row in sorted(self.free_rows)]),
            Note("free-columns", lines=[col + 1 for col in sorted(self.free_cols)]),
            Note("free-descending", lines=sorted(self.free_descending)),
            Note("free-rising", lines=[line + 2 for line in sorted(self.free_rising)]),
        )
        return Step(action, note, facts=facts)
