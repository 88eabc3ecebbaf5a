"""The state of a local search: every queen is on the board, one to a row, however they attack.

A *conflict* is a pair of queens on one line, pins included. A blocked cell counts as several.
"""

from collections import defaultdict
from random import Random

from damero.model.board import Board
from damero.model.cell import Cell, as_cells
from damero.model.notes import Note
from damero.model.steps import QUEEN, Action, Content, Step
from damero.solving.work import Work

_BLOCKED_CONFLICTS = 4  # enough for a queen to prefer nearly any other cell


class CompletePlacement:
    """All the queens, with a running count of their conflicts."""

    def __init__(self, board: Board, wanted: int, work: Work, rng: Random) -> None:
        self.width = board.cols
        self.work = work
        self.rng = rng
        self._pins = as_cells(board.pins)
        self.missing = wanted - len(self._pins)
        self._free_rows = sorted(set(range(board.rows)) - {pin.row for pin in self._pins})
        self._blocked: defaultdict[int, set[int]] = defaultdict(set)  # the columns, by row
        for row, col in board.blocked.tolist():
            self._blocked[row].add(col)

        self.rows: list[int] = []  # the rows that are to have a queen in this attempt
        self.col_of: dict[int, int] = {}  # each row's column, for the queens that are not pinned
        self.conflicts = 0
        # How many queens stand on each line. A descending one is `column - row + last row`.
        self._last_row = board.rows - 1
        self._on_col = [0] * board.cols
        self._on_descending = [0] * (board.rows + board.cols - 1)
        self._on_rising = [0] * (board.rows + board.cols - 1)
        self._shown: set[Cell] = set()  # the queens as the last step left them

    def begin(self) -> None:
        """Put down the pins, and choose the rows for the other queens."""
        for row, col in self._pins:
            self._count(row, col, 1)
        self._choose_rows()
        self.tell(self.work.algorithm.name)

    def begin_again(self) -> None:
        """Restart, with only the pins and a new choice of rows."""
        self.work.budget.check()
        self.clear()
        self._choose_rows()
        self.tell("restart")

    def _choose_rows(self) -> None:
        self.rows = sorted(self.rng.sample(self._free_rows, self.missing))

    def queens(self) -> list[Cell]:
        return [*self._pins, *(Cell(row, col) for row, col in self.col_of.items())]

    def start_at_random(self) -> None:
        """Put each queen on a random cell of her row, and score that board."""
        self.set_columns([self.random_col() for _ in self.rows])
        self.work.evaluations += 1
        self.tell("random-start")

    def random_col(self) -> int:
        return self.rng.randrange(self.width)

    def conflicts_at(self, row: int, col: int) -> int:
        """The conflicts that a queen would add on this cell, once the row's own queen is lifted."""
        on_lines = self._on_descending[col - row + self._last_row] + self._on_rising[row + col]
        for_the_cell = _BLOCKED_CONFLICTS if col in self._blocked[row] else 0
        return self._on_col[col] + on_lines + for_the_cell

    def conflicts_along(self, row: int) -> list[int]:
        """The conflicts that a queen would add in each column of a row."""
        descending = self._on_descending[self._last_row - row :]
        rising = self._on_rising[row:]
        lines = zip(self._on_col, descending, rising, strict=False)
        along = [on_col + on_one + on_other for on_col, on_one, on_other in lines]
        for col in self._blocked[row]:
            along[col] += _BLOCKED_CONFLICTS
        return along

    def rows_in_conflict(self) -> list[int]:
        own_lines = 3  # on each of which a queen counts herself
        return [row for row, col in self.col_of.items() if self.conflicts_at(row, col) > own_lines]

    def put(self, row: int, col: int) -> None:
        self.conflicts += self.conflicts_at(row, col)
        self._count(row, col, 1)
        self.col_of[row] = col

    def lift(self, row: int) -> int:
        """Take up a row's queen, and return her column."""
        col = self.col_of.pop(row)
        self._count(row, col, -1)
        self.conflicts -= self.conflicts_at(row, col)
        return col

    def clear(self) -> None:
        for row in list(self.col_of):
            self.lift(row)

    def set_columns(self, cols: list[int]) -> None:
        """Have the queens of `rows` stand in these columns."""
        self.clear()
        for row, col in zip(self.rows, cols, strict=True):
            self.put(row, col)

    def _count(self, row: int, col: int, change: int) -> None:
        self._on_col[col] += change
        self._on_descending[col - row + self._last_row] += change
        self._on_rising[row + col] += change

    def tell(self, why: str, *cells: Cell, **values: object) -> None:
        """Record the board: as a point of the plot, and as the step `local-step.WHY`."""
        if self.work.convergence and self.col_of:
            on_blocked = sum(col in self._blocked[row] for row, col in self.col_of.items())
            pairs = self.conflicts - _BLOCKED_CONFLICTS * on_blocked
            self.work.convergence.add(self.work.evaluations, pairs)
        if not self.work.has_steps:
            return
        standing = set(self.queens())
        arrived = sorted(standing - self._shown)
        changes: list[tuple[Cell, Content | None]] = [(cell, QUEEN) for cell in arrived]
        changes += [(cell, None) for cell in sorted(self._shown - standing)]
        self._shown = standing
        note = Note(f"local-step.{why}", cells, **values)
        facts = (Note("conflicts", count=self.conflicts),) if self.col_of else ()
        marks = tuple(dict.fromkeys(cells or arrived))
        action: Action = "place" if changes else "note"
        self.work.tell(Step(action, note, tuple(changes), marks, facts))
