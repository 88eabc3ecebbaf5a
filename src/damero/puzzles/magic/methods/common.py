"""What several methods use."""

from collections.abc import Iterable

import numpy as np

from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note
from damero.core.steps import Action, Content, Step

NUMBER = np.int32  # holds order² for every order within the limits


def blank(order: int) -> Array:
    return np.empty((order, order), NUMBER)


def natural(order: int) -> Array:
    return np.arange(1, order * order + 1, dtype=NUMBER).reshape(order, order)


def writing(
    key: str,
    contents: Iterable[tuple[Cell, Content]],
    action: Action = "place",
    /,
    **values: object,
) -> Step:
    """A step that writes in some cells, and marks them."""
    changes = tuple(contents)
    cells = tuple(cell for cell, _ in changes)
    return Step(action, Note(f"magic-step.{key}", cells, **values), changes, cells)


def laying(key: str, block: Array, top: int = 0, left: int = 0, /, **values: object) -> Step:
    """A step that writes a whole block, with its top left corner at the given cell."""
    contents = [
        (Cell(top + row, left + col), content)
        for row, line in enumerate(block.tolist())
        for col, content in enumerate(line)
    ]
    step = writing(key, contents, **values)
    return step if top or left else step._replace(marks=())


def marking(key: str, marked: Array, /, **values: object) -> Step:
    return Step("mark", Note(f"magic-step.{key}", **values), marks=as_cells(np.argwhere(marked)))
