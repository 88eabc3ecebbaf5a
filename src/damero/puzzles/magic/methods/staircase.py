"""Bachet's terraces: write slanting runs in a diamond, and slide in what sticks out.

A *run* is `order` consecutive numbers. The diamond is wider than the square, and the part of it
beyond each side is a *terrace*, whose numbers fit the gaps along the opposite side.
"""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array, Cell
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import blank, writing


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


def steps(order: int) -> Iterator[Step]:
    terraces: dict[str, list[tuple[Cell, int]]] = {"top": [], "bottom": [], "left": [], "right": []}
    for run in range(order):
        inside: list[tuple[Cell, int]] = []
        for row, col, number in np.transpose(_run(order, run)).tolist():
            cell = Cell(row % order, col % order)
            side = _side_beyond(order, row, col)
            if side is None:
                inside.append((cell, number))
            else:
                terraces[side].append((cell, number))
        yield writing("staircase-run", inside, first=order * run + 1, last=order * (run + 1))
    for side, terrace in terraces.items():
        if terrace:
            numbers = [number for _, number in terrace]
            yield writing(f"staircase-{side}", terrace, numbers=numbers, order=order)
