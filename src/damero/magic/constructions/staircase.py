"""Bachet's terraces: write slanting runs in a diamond, and slide in what sticks out.

A *run* is `order` consecutive numbers. The diamond is wider than the square, and the part of it
beyond each side is a *terrace*, whose numbers fit the gaps along the opposite side.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions.common import blank, write_step
from damero.model.cell import Array, Cell, as_cells
from damero.model.steps import Content, Step, Terraces, overlaid


def covers(order: int) -> bool:
    return order % 2 == 1


def _run(order: int, run: int) -> tuple[Array, Array, Array]:
    """A run's rows and columns, which may lie outside the square, and its numbers."""
    half = order // 2
    place = np.arange(order, dtype=np.int64)
    rows = half + run - place
    cols = run + place - half
    return rows, cols, order * run + place + 1


def _side_beyond(order: int, row: int, col: int) -> str | None:
    """The side of the square beyond which a cell of the diamond lies, or None if it is inside."""
    if row < 0:
        return "top"
    if row >= order:
        return "bottom"
    if col < 0:
        return "left"
    if col >= order:
        return "right"
    return None


def build(order: int) -> Array:
    square = blank(order)
    for run in range(order):
        rows, cols, numbers = _run(order, run)
        square[rows % order, cols % order] = numbers
    return square


def _outside(order: int) -> tuple[Cell, ...]:
    """The cells of the four terraces."""
    half = order // 2
    from_centre = abs(np.arange(-half, order + half, dtype=np.int64) - half)
    in_diamond = np.add.outer(from_centre, from_centre) < order
    in_square = np.maximum.outer(from_centre, from_centre) <= half
    return as_cells(np.argwhere(in_diamond & ~in_square) - half)


def steps(order: int) -> Iterator[Step]:
    outside = _outside(order)
    waiting: dict[Cell, Content] = {}
    for run in range(order):
        rows, cols, numbers = _run(order, run)
        slant = dict(zip(map(Cell, rows.tolist(), cols.tolist()), numbers.tolist(), strict=True))
        beyond = {cell: number for cell, number in slant.items() if _side_beyond(order, *cell)}
        inside = [(cell, number) for cell, number in slant.items() if cell not in beyond]
        waiting = {**waiting, **beyond}
        key = "staircase-run" if beyond else "staircase-run.inside"
        step = write_step(key, inside, first=order * run + 1, last=order * (run + 1))
        yield (
            overlaid(step, terraces=Terraces(outside, waiting, tuple(beyond))) if outside else step
        )
    for side in ("top", "bottom", "left", "right"):
        terrace = {
            cell: held for cell, held in waiting.items() if _side_beyond(order, *cell) == side
        }
        if terrace:
            waiting = {cell: held for cell, held in waiting.items() if cell not in terrace}
            slid = [(Cell(row % order, col % order), held) for (row, col), held in terrace.items()]
            step = write_step(
                f"staircase-{side}", slid, numbers=list(terrace.values()), order=order
            )
            yield overlaid(step, terraces=Terraces(outside, waiting), shaded=tuple(terrace))
