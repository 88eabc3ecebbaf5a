"""What several methods use."""

from collections.abc import Callable, Iterable

import numpy as np

from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note
from damero.core.steps import Action, Content, Step

NUMBER = np.int32  # holds order² for every order within the limits
_BLOCK_CELLS = 2**16


def blank(order: int) -> Array:
    return np.empty((order, order), NUMBER)


def natural(order: int) -> Array:
    return np.arange(1, order * order + 1, dtype=NUMBER).reshape(order, order)


def by_formula(order: int, number: Callable[[Array, Array], Array]) -> Array:
    """A square from a formula of row and column, a few rows at a time to spare memory."""
    square, lines = blank(order), np.arange(order, dtype=NUMBER)
    height = max(1, _BLOCK_CELLS // order)
    for top in range(0, order, height):
        square[top : top + height] = number(lines[top : top + height, None], lines)
    return square


def fold(line: Array, order: int) -> Array:
    """How far a row or column is from the nearer edge."""
    distance: Array = np.minimum(line, order - 1 - line)
    return distance


def enlarged(grid: Array, factor: int) -> Array:
    return grid.repeat(factor, axis=0).repeat(factor, axis=1)


def taken_from(square: Array, chosen: Array) -> list[tuple[Cell, Content]]:
    return list(zip(as_cells(np.argwhere(chosen)), square[chosen].tolist(), strict=True))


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
