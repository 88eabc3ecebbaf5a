"""A board with the queens that must stay and the cells that are blocked, as callers give it."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero.inputs import arguments
from damero.inputs.arguments import PathLike
from damero.model.board import Board
from damero.model.cell import Notation
from damero.model.notes import Note, OptionError
from damero.queens import results
from damero.results import Question

if TYPE_CHECKING:
    from damero.files.read.source import Source


class MarkedBoard(NamedTuple):
    board: Board
    notation: Notation  # in which its marks were given
    read_as: tuple[Note, ...]

    def question(self, wanted: int) -> Question:
        return results.about(self.board, wanted, self.notation)._replace(read_as=self.read_as)


def with_marks(
    value: Any,
    pins: Any,
    pin_file: "PathLike | Source | None",
    base: object,
    blocks: Any,
    diagonals: object,
) -> MarkedBoard:
    """A board with further pins and blocks. `base` is that of the cells in the `pin_file`."""
    if diagonals is not None:
        diagonals = arguments.whole(diagonals, "diagonals", least=0)
    counted_from = arguments.base(base)
    if counted_from is not None and pin_file is None:
        raise OptionError("base-without-file")
    on, read_as = arguments.board_as_read(value, diagonals)
    pins, blocks = arguments.listed(pins), arguments.listed(blocks)
    pinned = [on.pins, arguments.cells(pins, on)]
    if pin_file is not None:
        from damero.files.read.source import Source, load
        from damero.queens import files

        source = pin_file if isinstance(pin_file, Source) else load(arguments.path(pin_file))
        in_file = files.pins(source, on, counted_from)
        pinned.append(in_file.value)
        read_as += in_file.notes
    blocked = [on.blocked, arguments.cells(blocks, on)]
    marked = Board(on.rows, on.cols, blocked=np.concatenate(blocked), pins=np.concatenate(pinned))
    return MarkedBoard(marked, arguments.notation_of_both(pins, blocks, on), read_as)
