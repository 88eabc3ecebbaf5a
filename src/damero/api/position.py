"""A position on the page: what its cells hold, what is wrong with it, and what a move does.

A position is made anew from each request, and is never changed: a move gives the fields of the
next one. So the page's undo and its links work for any puzzle.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np

from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown
from damero.api.fields import Body, Fields
from damero.api.tab import Control, ControlKind, Lighting, Tab, side_control
from damero.core.board import Board, is_blocked
from damero.core.cell import Array, Cell, as_pairs
from damero.core.notes import Faults, Note
from damero.draw.scene import NO_CELLS, Scene
from damero.formats.report import CellList, Grid

# It gives the fields of the next position, or the reason why the move cannot be made.
Play: TypeAlias = Callable[[Body], Fields | Note]


class Way(NamedTuple):
    """From a position to a solution. Each of its `Fields` has just those that change."""

    solution: Fields
    step: Fields  # one move on
    hint: Note  # that move in words


class Offer(NamedTuple):
    """The new position that a button gives, and what to say of it."""

    position: Fields
    notes: Sequence[Note] = ()


class Total(NamedTuple):
    """What the margin shows at the end of a line."""

    number: int
    state: str  # "right", "wrong" or "open"
    title: Note


# What a button does.
Press: TypeAlias = Callable[[Body], Offer | Impossible | Unknown]


class Position(ABC):
    tab: ClassVar[Tab]
    board: Board

    @abstractmethod
    def __init__(self, body: Body) -> None:
        """Read and check a request's fields. Any of them may be absent."""

    @abstractmethod
    def as_fields(self) -> Fields:
        """All that it holds, with `rows` and `cols`. A link has the others in this order."""

    @abstractmethod
    def faults(self) -> Faults:
        """What the puzzle's rule finds wrong so far. Being unfinished is no fault."""

    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How many cells are filled, and how many have to be."""

    @abstractmethod
    def scene(self) -> Scene:
        """What the board shows."""

    @abstractmethod
    def data(self) -> CellList | Grid:
        """What a CSV to download holds."""

    @abstractmethod
    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        """Search for a solution that keeps this position, which has no faults."""

    @abstractmethod
    def way_to(self, solution: Found) -> Way:
        """How to get from here to what `finish` found."""

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        """The title of each method that can be watched, by its name. Lessons come after these."""
        return {}

    def watch(self, show: str, seconds: int) -> Result:
        """A result with the steps of one of the `shows`."""
        raise fields.bad_field("show")

    def picture(self) -> Scene:
        """What a picture to download shows."""
        return self.scene()

    def lit(self) -> Array:
        """The cells to light up, as the tab's `lighting` says."""
        return NO_CELLS

    def totals(self) -> Sequence[Total]:
        """For the margin: one for each row, then each column, then each diagonal; or none."""
        return ()

    def facts(self) -> Mapping[str, object]:
        """Further fields of the answer to `view`. The goal's sentence may use them."""
        return {}

    def emptied(self, rows: int, cols: int) -> Fields:
        """The fields of a fresh board of this size."""
        return {"rows": rows, "cols": cols}

    def changed(self, **changes: int | bool | list[list[int]]) -> Fields:
        return {**self.as_fields(), **changes}

    def moves(self) -> Mapping[str, Play]:
        """What the tab's clicks, keys and controls do, by the names that it gives them."""
        return {"clear": lambda _: self.emptied(self.board.rows, self.board.cols)}

    def actions(self) -> Mapping[str, Press]:
        """What the tab's buttons do, by their names."""
        return {}


ROWS = side_control("rows", "rows")
COLS = side_control("cols", "cols")
BLOCKING = Control(ControlKind.MODE, "blocking", "blocking")


def piece_tab(
    side: int,
    controls: Sequence[Sequence[Control]],
    piece_word: str,
    lighting: Lighting | None = None,
) -> Tab:
    """The tab of a `PiecePosition`."""
    return Tab(
        side,
        controls,
        lighting=lighting,
        piece_word=piece_word,
        click="choose",
        shift_click="block",
        keys={"Enter": "choose", " ": "choose", "x": "block"},
    )


class PiecePosition(Position):
    """A position that is played by choosing cells, on a rectangle whose cells can be blocked."""

    @abstractmethod
    def choose(self, cell: Cell) -> Fields | Note:
        """The position after a click on a cell that is not blocked."""

    @abstractmethod
    def without(self, cell: Cell) -> Fields:
        """The position with nothing on a cell, which is about to be blocked."""

    def facts(self) -> Mapping[str, object]:
        return {"lit": CellList(self.lit())}

    def moves(self) -> Mapping[str, Play]:
        rows, cols = self.board.rows, self.board.cols
        return {
            **super().moves(),
            "choose": self._choose,
            "block": self._block,
            ROWS.name: lambda body: self.emptied(fields.number(body, "value", rows), cols),
            COLS.name: lambda body: self.emptied(rows, fields.number(body, "value", cols)),
        }

    def _choose(self, body: Body) -> Fields | Note:
        cell = fields.cell(body, self.board)
        return self._unblocked(cell) if is_blocked(self.board, cell) else self.choose(cell)

    def _block(self, body: Body) -> Fields:
        cell = fields.cell(body, self.board)
        if is_blocked(self.board, cell):
            return self._unblocked(cell)
        return {**self.without(cell), "blocked": fields.of_cells(plus(self.board.blocked, cell))}

    def _unblocked(self, cell: Cell) -> Fields:
        return self.changed(blocked=fields.of_cells(minus(self.board.blocked, cell)))


def plus(pairs: Array, cell: Cell) -> Array:
    """A copy of a K×2 array of cells, with this cell added at its end."""
    return np.concatenate([pairs, as_pairs([cell])])


def minus(pairs: Array, cell: Cell) -> Array:
    """A copy of a K×2 array of cells, without this cell."""
    return np.asarray(pairs[(pairs != cell).any(axis=1)])
