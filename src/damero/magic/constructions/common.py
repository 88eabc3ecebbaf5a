"""The methods' shared parts: arrays to build a square in, and the steps that explain it."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from damero.magic import measures
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note
from damero.model.scale import WHOLE, Scale
from damero.model.steps import Action, Content, LineSums, Step, overlaid

NUMBER = np.int32  # it holds order² for every order within the limits
_BLOCK_CELLS = 2**16  # the cells worked out at a time, so that a formula's arrays stay small
_TOP_LEFT = Cell(0, 0)


def blank(order: int) -> Array:
    """An array for a square, which holds anything until every cell has been written."""
    return np.empty((order, order), NUMBER)


def natural(order: int) -> Array:
    """The numbers from 1 to order² in reading order."""
    return np.arange(1, order * order + 1, dtype=NUMBER).reshape(order, order)


def by_formula(order: int, number: Callable[[Array, Array], Array]) -> Array:
    """The square that has `number(row, col)` in each cell.

    The formula is given arrays, a few rows at a time, which broadcast to a block of the square.
    """
    square = blank(order)
    indices = np.arange(order, dtype=NUMBER)
    height = max(1, _BLOCK_CELLS // order)
    for top in range(0, order, height):
        rows = indices[top : top + height, np.newaxis]
        square[top : top + height] = number(rows, indices)
    return square


def from_edge(line: Array, order: int) -> Array:
    """How far a row or column is from the nearer edge."""
    distance: Array = np.minimum(line, order - 1 - line)
    return distance


def enlarged(grid: Array, factor: int) -> Array:
    """The grid with each cell blown up into a block of `factor` × `factor` copies."""
    return grid.repeat(factor, axis=0).repeat(factor, axis=1)


def contents_where(square: Array, chosen: Array) -> list[tuple[Cell, Content]]:
    """The cells in which `chosen` is true, in reading order, each with what the square holds."""
    return list(zip(cells_where(chosen), square[chosen].tolist(), strict=True))


def write_step(
    key: str,
    contents: Iterable[tuple[Cell, Content]],
    action: Action = "place",
    /,
    **values: object,
) -> Step:
    """A step that writes in some cells, and marks them. `key` and `values` give its sentence."""
    changes = tuple(contents)
    cells = tuple(cell for cell, _ in changes)
    return Step(action, Note(f"magic-step.{key}", cells, **values), changes, cells)


def block_step(key: str, block: Array, corner: Cell = _TOP_LEFT, /, **values: object) -> Step:
    """A step that writes a whole block, with its top left cell at `corner`.

    The step marks the block only if that lies away from the board's own top left corner.
    """
    contents = [
        (Cell(corner.row + row, corner.col + col), content)
        for row, line in enumerate(block.tolist())
        for col, content in enumerate(line)
    ]
    step = write_step(key, contents, **values)
    if corner == _TOP_LEFT:
        return step._replace(marks=())
    return step


def shade_step(key: str, marked: Array, /, **values: object) -> Step:
    """A step that shades the cells in which `marked` is true, and writes nothing."""
    cells = cells_where(marked)
    return overlaid(Step("mark", Note(f"magic-step.{key}", **values), marks=cells), shaded=cells)


def cells_where(chosen: Array) -> tuple[Cell, ...]:
    return as_cells(np.argwhere(chosen))


def with_overlay(steps: Iterable[Step], **parts: object) -> Iterator[Step]:
    """The steps, each with these parts of an `Overlay`."""
    return (overlaid(step, **parts) for step in steps)


def with_sums(steps: Iterable[Step], order: int, constant: int | None = None) -> Iterator[Step]:
    """Steps that fill an empty board, each with the sums of the lines after it."""
    square = np.zeros((order, order), np.int64)
    is_filled = np.zeros((order, order), np.int64)
    for step in steps:
        for cell, number in step.changes:
            assert isinstance(number, int)
            square[cell], is_filled[cell] = number, 1
        lines = zip(_totals(square), _totals(is_filled), strict=True)
        totals = tuple(str(total) if filled else "" for total, filled in lines)
        yield overlaid(step, sums=LineSums(totals, None if constant is None else str(constant)))


def sums_step(square: Array, scale: Scale = WHOLE) -> Step:
    """The step that ends a method, with the sum of each line of its square."""
    totals = tuple(map(scale.text, _totals(square)))
    step = Step("note", Note("magic-step.sums", constant=totals[0]))
    return overlaid(step, sums=LineSums(totals, totals[0]))


def _totals(square: Array) -> list[int]:
    return list(measures.line_sums(square).of_all_lines())


def with_arithmetic(step: Step, sums: Iterable[str]) -> Step:
    """A step that overwrites its terms, with a fact that spells out the sum in each cell."""
    worked = [f"{terms} = {total}" for terms, (_, total) in zip(sums, step.changes, strict=True)]
    return step._replace(facts=(Note("reckoning", sums=worked),))


def corner_tags(labels: Array, block: int) -> dict[Cell, str]:
    """Each block's label, in its top left cell."""
    return {
        Cell(row * block, col * block): str(label) for (row, col), label in np.ndenumerate(labels)
    }
