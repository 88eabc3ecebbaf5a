"""A result, ready to be written in any format."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import Note
from damero.core.steps import Step
from damero.draw.scene import Scene

EXIT_CODES = {"impossible": 1, "invalid": 1, "error": 2, "unknown": 3}  # other statuses give 0


class CellList(NamedTuple):
    """Cells counted from 0. Everything but `.npy` writes them counted from 1."""

    pairs: Array


class Grid(NamedTuple):
    numbers: Array
    blank: int | None = None  # the number that stands for an empty cell
    board: Board | None = None  # its holes are written as `#`


class Table(NamedTuple):
    header: Sequence[Note]
    rows: Sequence[Sequence[object]]

    @classmethod
    def of_faults(cls, faults: Sequence[Note]) -> "Table":
        return cls([Note("column.code"), Note("column.fault")], [(f.code, f) for f in faults])


class Report(NamedTuple):
    status: str
    above: Sequence[Note | CellList | Table]  # the lines before the board
    scene: Scene | None
    below: Sequence[Note | CellList]
    fields: Mapping[str, object]  # for JSON
    bulk: Callable[[], Mapping[str, object]] = dict  # fields that `--out` takes off the screen
    data: CellList | Grid | Table | None = None  # for txt, csv and npy
    steps: Sequence[Step] = ()
    beside: Scene | None = None  # a second board, to compare
    title: Note | None = None  # for pictures, instead of the first line

    @property
    def notation(self) -> Notation:
        return self.scene.notation if self.scene else NUMBERS
