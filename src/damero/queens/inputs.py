"""From what callers pass to a `Problem`."""

from typing import TYPE_CHECKING, Any

import numpy as np

from damero.inputs import arguments
from damero.inputs.arguments import PathLike
from damero.model.board import Board
from damero.model.notes import OptionError
from damero.queens.problem import Problem

if TYPE_CHECKING:
    from damero.files.read.source import Source


def problem(
    board: Any,
    queens: object = None,
    pins: Any = (),
    pin_file: "PathLike | Source | None" = None,
    base: object = None,
    blocks: Any = (),
    diagonals: object = None,
    up_to_symmetry: object = False,
) -> Problem:
    """The problem of the arguments that `place` takes. `base` is that of the `pin_file`."""
    if diagonals is not None:
        diagonals = arguments.whole(diagonals, "diagonals", least=0)
    counted_from = arguments.base(base)
    if counted_from is not None and pin_file is None:
        raise OptionError("base-without-file")
    on, read_as = arguments.board_as_read(board, diagonals)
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
    wanted = min(on.rows, on.cols) if queens is None else arguments.whole(queens, "queens")
    notation = arguments.notation_of_both(pins, blocks, on)
    return Problem(marked, wanted, bool(up_to_symmetry), notation=notation, read_as=read_as)
