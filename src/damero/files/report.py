"""A result, ready to be written in any format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from damero.draw.scene import Scene, Tracer
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array, Notation
from damero.model.notes import Note
from damero.model.scale import WHOLE, Scale, with_blank
from damero.model.steps import Step

if TYPE_CHECKING:
    from damero.draw.paper import Paper
    from damero.draw.shapes import Picture

# A picture of faults or marks has this among its metadata, by which `recognise` knows it.
MARKS_STAMP = "Faults or marks, saved by damero"


class Status(StrEnum):
    """How a question came out, as JSON spells it."""

    FOUND = "found"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"
    VALID = "valid"
    INVALID = "invalid"
    COUNTED = "counted"
    ESTIMATED = "estimated"
    SHOWN = "shown"
    ERROR = "error"


class CellList(NamedTuple):
    """Cells counted from 0. Everything but `.npy` writes them counted from 1."""

    pairs: Array
    board: Board | None = None  # with it, `.txt` is that board while it is small, not a list


class Grid(NamedTuple):
    numbers: Array
    blank: int | None = None  # the number that stands for an empty cell
    board: Board | None = None  # its holes are written as `#`
    scale: Scale = WHOLE  # the numbers are in its units

    @classmethod
    def with_gaps(cls, numbers: Array, is_filled: Array, scale: Scale = WHOLE) -> "Grid":
        return cls(*with_blank(numbers, is_filled), scale=scale)


class Table(NamedTuple):
    header: Sequence[Note]
    rows: Sequence[Sequence[object]]
    is_of_marks: bool = False  # it has the faults of an answer, or a row for each file

    @classmethod
    def of_faults(cls, faults: Sequence[Note]) -> "Table":
        rows = [(fault.code, fault) for fault in faults]
        return cls([Note("column.code"), Note("column.fault")], rows, is_of_marks=True)


class Verbatim(NamedTuple):
    """Lines to print just as they are. Whoever makes them has taken out any control characters."""

    lines: Iterable[str]


BLANK_LINE = Verbatim([""])
Passage: TypeAlias = Note | CellList | Table | Verbatim | Scene


class Report(NamedTuple):
    """Each writer takes the part that it needs. Data is never read back out of the scene."""

    status: Status
    notation: Notation = NUMBERS  # how its sentences name cells
    read_as: Sequence[Note] = ()  # what was assumed of the input, or set aside
    is_for_pupils: bool = False  # it is an exercise, and the seed would give its answers away
    seed_line: Note | None = None  # the note in `below` that gives the seed

    # For the terminal and for pictures
    above: Sequence[Note | CellList | Table] = ()  # the lines before the board
    scene: Scene | None = None
    shows_board: bool = False  # whether text has the scene even where there is no solution
    beside: Scene | None = None  # a second board, to compare
    below: Sequence[Passage] = ()
    details: Sequence[Passage] = ()  # more lines, which `--out` takes off the screen
    title: Note | None = None  # of a picture, instead of the first line
    # Several boards to print, in place of the scene. Every format but JSON saves just these.
    paper: "Callable[[], Paper] | None" = None
    drawing: "Callable[[], Picture] | None" = None  # a picture of something other than a board

    # For JSON
    board: Board | None = None
    fields: Mapping[str, object] = {}
    bulk: Callable[[], Mapping[str, object]] = dict  # fields that `--out` takes off the screen

    # For txt, csv, xlsx and npy
    data: CellList | Grid | Table | Board | None = None  # a board is drawn, with its pins

    # For `--steps`
    steps: Sequence[Step] = ()
    trace: Tracer | None = None

    def with_fields(self, **more: object) -> "Report":
        return self._replace(fields={**self.fields, **more})

    def with_seed(self, seed: int | None) -> "Report":
        """The report with the seed of a random answer, as its last line and in its JSON."""
        if seed is None:
            return self
        line = Note("seed", seed=seed)
        return self.with_fields(seed=seed)._replace(below=[*self.below, line], seed_line=line)
