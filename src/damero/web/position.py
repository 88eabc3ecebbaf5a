"""A position on the page: an immutable value, which is read from each request.

A move makes a new position, so undo and links are written once for all puzzles.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeAlias

from damero.draw.scene import Contents
from damero.model.board import Board, is_blocked
from damero.model.cell import NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.problem import BaseProblem
from damero.web import fields
from damero.web.fields import Body, Fields

# A move reads its `cell` or its `value`, and gives the next position or the reason to refuse.
Move: TypeAlias = Callable[[Body], "Position | Note"]


@dataclass(frozen=True, eq=False)
class Position(ABC):
    """A board, the task that is set on it, and what the player has put there."""

    board: Board

    @classmethod
    @abstractmethod
    def parse(cls, body: Body) -> Self:
        """Read and check a request's fields. Any of them may be absent."""

    @abstractmethod
    def as_fields(self) -> Fields:
        """The fields that `parse` reads, with `rows` and `cols`. A link has them in this order."""

    @abstractmethod
    def problem(self) -> BaseProblem:
        """The problem of finishing this position, in which all that is on the board must stay."""

    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """The number of cells that are filled, and the number that have to be."""

    @property
    def notation(self) -> Notation:
        """How the page names the cells."""
        return NUMBERS

    @abstractmethod
    def moves(self) -> Mapping[str, Move]:
        """The moves that the tab's clicks, keys and controls make, by their names."""

    @abstractmethod
    def bare(self) -> Self:
        """The task alone: the position without anything that was played."""

    def cleared(self) -> Self:
        """The position after "Clear"."""
        return self.bare()

    def marks(self) -> Mapping[Cell, object]:
        """What has been played in each cell, the latest last, if there are clues to judge it by."""
        return {}

    def unreadable(self) -> Sequence[Note]:
        """What is wrong with each text that was typed and is no number. Nothing is then solved."""
        return ()

    @abstractmethod
    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        """The cells among these that the player could take back, the latest last."""

    @abstractmethod
    def without(self, cell: Cell) -> Self:
        """The position with nothing on a cell."""

    @abstractmethod
    def solved_by(self, solution: Array) -> Self:
        """The position filled in from a solution of its problem."""

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        """The position that a show's step leaves on the screen. A lesson sets its own task."""
        return self


@dataclass(frozen=True, eq=False)
class PiecePosition(Position):
    """A position in which a click puts a piece down or takes it up, and cells can be blocked."""

    piece_field: ClassVar[str]  # the name of the field that lists the pieces
    cells: tuple[Cell, ...]  # the pieces' cells, in the order played

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board(body)
        return cls(board, fields.cells(body, cls.piece_field, board))

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            **self.options(),
            "blocked": fields.of_cells(self.board.blocked),
            self.piece_field: fields.of_cells(self.cells),
        }

    def options(self) -> Fields:
        """The fields that a subclass adds."""
        return {}

    @property
    def pieces(self) -> Array:
        """The pieces as rules and scenes take them: a K×2 array."""
        return as_pairs(self.cells)

    def with_pieces(self, cells: Iterable[Cell]) -> Self:
        """The position with these pieces in place of its own."""
        return replace(self, cells=tuple(cells))

    def moves(self) -> Mapping[str, Move]:
        rows, cols = self.board.rows, self.board.cols
        return {
            "choose": lambda body: self._click(fields.cell(body, self.board)),
            "block": lambda body: self._block(fields.cell(body, self.board)),
            "rows": lambda body: self.resized(fields.number(body, "value", rows), cols),
            "cols": lambda body: self.resized(rows, fields.number(body, "value", cols)),
        }

    def choose(self, cell: Cell) -> Self | Note:
        """The position after a click on a cell that is not blocked."""
        return self.without(cell) if cell in self.cells else self.with_pieces([*self.cells, cell])

    def resized(self, rows: int, cols: int) -> Self:
        """The position on a board of another size. Whatever fits stays."""
        empty = Board(rows, cols)

        def fitting(cells: Iterable[Cell]) -> list[Cell]:
            return [cell for cell in (self.moved(one, rows) for one in cells) if cell in empty]

        resized = replace(self, board=empty).with_pieces(fitting(self.cells))
        return resized._with_holes(fitting(as_cells(self.board.blocked)))

    def moved(self, cell: Cell, rows: int) -> Cell:
        """Where a cell is, once the board has so many rows."""
        return cell

    def bare(self) -> Self:
        return self.with_pieces(())

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in self.cells if cell in cells]

    def without(self, cell: Cell) -> Self:
        return self.with_pieces(other for other in self.cells if other != cell)

    def solved_by(self, solution: Array) -> Self:
        return self.with_pieces(as_cells(solution))

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        done, total = self.progress()
        if not is_lesson and done < total and contents.keys() < set(self.cells):
            return self  # the show is still laying out the player's own pieces
        return replace(self, board=board).with_pieces(contents)

    def with_answer(self, board: Board, pieces: Array) -> Self:
        """The position of a pasted answer. If its board is of this size, the holes here stay."""
        pasted = replace(self, board=board).with_pieces(as_cells(pieces))
        is_same_size = (board.rows, board.cols) == (self.board.rows, self.board.cols)
        kept = as_cells(self.board.blocked) if is_same_size else ()
        return pasted._with_holes([*as_cells(board.blocked), *kept])

    def _click(self, cell: Cell) -> Self | Note:
        return Note("page.hole", [cell]) if is_blocked(self.board, cell) else self.choose(cell)

    def _block(self, cell: Cell) -> Self:
        """Block a free cell, or free a blocked one."""
        holes = as_cells(self.board.blocked)
        if cell in holes:
            return self._with_holes([hole for hole in holes if hole != cell])
        return self.without(cell)._with_holes([*holes, cell])

    def _with_holes(self, holes: Sequence[Cell]) -> Self:
        return replace(self, board=Board(self.board.rows, self.board.cols, blocked=holes))
