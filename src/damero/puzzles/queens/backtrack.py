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
        self.board, self.wanted = board, wanted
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
        """Put down the pins, which must not attack, then any random queen, and search on."""
        yield self._step("note", Note("queens-step.start", wanted=self.wanted, board=self.board))
        for cell in as_cells(self.board.pins):
            yield self._place(cell, "pinned")
        yield from self._from_random_cell(chance) if chance else self._rest()
        ending = "done" if self.finished else "exhausted"
        yield self._step("note", Note(f"queens-step.{ending}", wanted=self.wanted))

    def _from_random_cell(self, chance: Random) -> Iterator[Step]:
        free = product(sorted(self.free_rows), sorted(self.free_cols))
        cells = [Cell(row, col) for row, col in free if self._is_safe(row, col)]
        while cells and not self.finished:
            cell = cells.pop(int(chance.random() * len(cells)))
            yield self._place(cell, "random")
            yield from self._rest()
            if not self.finished:
                yield self._remove(cell)

    def _rest(self) -> Iterator[Step]:
        yield from self._search(sorted(self.free_rows), skipping=False)
        if not self.finished and self.wanted < self.board.rows:
            yield self._step("note", Note("queens-step.spare-rows"))
            yield from self._search(sorted(self.free_rows), skipping=True)

    def _search(self, rows: list[int], skipping: bool) -> Iterator[Step]:
        for position, row in enumerate(rows):
            if self.finished:
                return
            safe = [Cell(row, col) for col in sorted(self.free_cols) if self._is_safe(row, col)]
            for attempt, cell in enumerate(safe):
                yield self._place(cell, "next" if attempt else "lowest")
                yield from self._search(rows[position + 1 :], skipping)
                if self.finished:
                    return
                yield self._remove(cell)
            can_skip = skipping and len(rows) - position > self.wanted - len(self.queens)
            why = "skip" if can_skip else "spent" if safe else "dead-end"
            cells = tuple(Cell(row, col) for col in range(self.board.cols))
            yield self._step("mark", Note(f"queens-step.{why}", row=row + 1))._replace(marks=cells)
            if not can_skip:
                return

    def _is_safe(self, row: int, col: int) -> bool:
        return (
            row - col in self.free_descending
            and row + col in self.free_rising
            and (row, col) not in self.blocked
        )

    def _lines(self, cell: Cell) -> list[tuple[set[int], int]]:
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

    def _step(self, action: Action, note: Note) -> Step:
        # People count rows and columns from 1, which adds 2 to their sum.
        facts = (
            Note("queens-placed", placed=len(self.queens), wanted=self.wanted),
            Note("free-rows", lines=[row + 1 for row in sorted(self.free_rows)]),
            Note("free-columns", lines=[col + 1 for col in sorted(self.free_cols)]),
            Note("free-descending", lines=sorted(self.free_descending)),
            Note("free-rising", lines=[line + 2 for line in sorted(self.free_rising)]),
        )
        return Step(action, note, facts=facts)
