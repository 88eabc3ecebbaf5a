"""A position on the page: what its cells hold, what is wrong with it, and what a move does.

A position is made anew from each request, and is never changed: a move gives the fields of the
next one. So the page's undo and its links work for any puzzle.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import ClassVar, Literal, NamedTuple, TypeAlias

import numpy as np

from damero.draw.scene import NO_CELLS, Contents, Scene
from damero.files.report import CellList, Grid
from damero.model.board import Board, is_blocked
from damero.model.cell import NUMBERS, Array, Cell, Notation, as_pairs
from damero.model.notes import Faults, Note
from damero.results import Found, Impossible, Result, Unknown
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.tab import Control, ControlKind, Lighting, Section, Tab, side_control

# It gives the fields of the next position, or the reason why the move cannot be made.
Play: TypeAlias = Callable[[Body], Fields | Note]


class Way(NamedTuple):
    """From a position to a solution. Each of its `Fields` has just those that change."""

    solution: Fields
    step: Fields  # one move on
    hint: Note  # that move in words
    notes: Sequence[Note] = ()  # on the solution
    reasons: Sequence[Note] = ()  # for the hint, where it takes more than a sentence


class Offer(NamedTuple):
    """The new position that a button gives, and what to say of it."""

    position: Fields
    notes: Sequence[Note] = ()
    is_to_check: bool = False  # it is the user's own work
    # What is wrong with it as a finished answer, beside the faults of a position in play.
    faults: Sequence[Note] = ()


class Printout(NamedTuple):
    """A sheet that a button gives, and its key."""

    sheet: Found
    key: Found


class Watching(NamedTuple):
    """What a user has asked to watch."""

    show: str
    seconds: int
    seed: int | None  # so that the same steps can be had again, in another language


class Still(NamedTuple):
    """A board as it stands after one step of a show."""

    show: str
    board: Board
    contents: Contents


class Saying(NamedTuple):
    """What the page tells of a position."""

    tone: Literal["good", "bad", ""]
    notes: Sequence[Note]


class Total(NamedTuple):
    """What the margin shows at the end of a line."""

    number: int | str
    state: str  # "right", "wrong" or "open"
    title: Note


# What a button does.
Press: TypeAlias = Callable[[Body], Offer | Printout | Impossible | Unknown]


class Position(ABC):
    tab: ClassVar[Tab]
    # Of a puzzle's further kinds of position: the field that is true in each of this kind.
    mode: ClassVar[str | None] = None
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

    @classmethod
    def shows_by_route(cls) -> Mapping[str, Note]:
        """Those that programs are told of. They may be more than its tab offers."""
        return cls.shows()

    def watch(self, asked: Watching) -> Result:
        """A result with the steps of one of the `shows`."""
        raise fields.bad_field("show")

    def showing(self, still: Still) -> Fields:
        """The position that a step leaves on the board. What is on screen is the position."""
        return self.as_fields()

    def dead_end(self) -> Note | None:
        """Why it cannot be finished though it has no fault, if that is plain with no search."""
        return None

    def saying(self) -> Saying | None:
        """What to tell of it, if that is not just its faults and its progress."""
        return None

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        """Those of the cells that the player could take back, the latest last."""
        return ()

    def without(self, cell: Cell) -> Fields:
        """The position with nothing on a cell."""
        return self.as_fields()

    def texts(self) -> Mapping[str, str]:
        """What its controls for text show, by their names."""
        return {}

    def notation_on(self, board: Board) -> Notation:
        """How it names the cells of a board, which for a lesson is not its own."""
        return NUMBERS

    @property
    def notation(self) -> Notation:
        return self.notation_on(self.board)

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

    @abstractmethod
    def cleared(self) -> Fields:
        """Without what the player has put on it, but with all that sets the task."""

    def changed(self, **changes: int | bool | list[list[int]]) -> Fields:
        return {**self.as_fields(), **changes}

    def moves(self) -> Mapping[str, Play]:
        """What the tab's clicks, keys and controls do, by the names that it gives them."""
        return {"clear": lambda _: self.cleared()}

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
    sections: Sequence[Section] = (),
) -> Tab:
    """The tab of a `PiecePosition`."""
    return Tab(
        side,
        controls,
        sections,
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
        """The position with nothing on a cell, which may be about to be blocked."""

    @abstractmethod
    def resized(self, rows: int, cols: int) -> Fields:
        """The fields of its pieces that change when the board gets this size. What fits stays."""

    def facts(self) -> Mapping[str, object]:
        return {"lit": CellList(self.lit())}

    def moves(self) -> Mapping[str, Play]:
        rows, cols = self.board.rows, self.board.cols
        return {
            **super().moves(),
            "choose": self._choose,
            "block": self._block,
            ROWS.name: lambda body: self._resize(fields.number(body, "value", rows), cols),
            COLS.name: lambda body: self._resize(rows, fields.number(body, "value", cols)),
        }

    def with_own_holes(self, pasted: Board) -> Board:
        """An answer for a board of this size is held to this one's holes, as well as its own."""
        if (pasted.rows, pasted.cols) != (self.board.rows, self.board.cols):
            return pasted
        holes = np.concatenate([pasted.blocked, self.board.blocked])
        return Board(pasted.rows, pasted.cols, blocked=holes)

    def _resize(self, rows: int, cols: int) -> Fields:
        blocked = fields.within(self.board.blocked, rows, cols)
        return {**self.changed(rows=rows, cols=cols, blocked=blocked), **self.resized(rows, cols)}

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


def positions_of(puzzle: str) -> list[type[Position]]:
    """A puzzle's kinds of position, one for each tab: the `POSITIONS` of its `page` module."""
    return list(import_module(f"damero.{puzzle}.page").POSITIONS)


def position_in(puzzle: str, body: Body) -> Position:
    """The position that some fields hold. It is of the first kind, unless they name a `mode`."""
    usual, *modes = positions_of(puzzle)
    return next((kind for kind in modes if body.get(str(kind.mode)) is True), usual)(body)
