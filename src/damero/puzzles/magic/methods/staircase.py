"""Bachet's terraces: write slanting runs in a diamond, and slide in what sticks out."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array, Cell
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import blank, writing


def covers(order: int) -> bool:
    return order % 2 == 1


def _run(order: int, run: int) -> tuple[Array, Array, Array]:
    """A run's rows and columns, which may lie outside the square, and its numbers."""
    place = np.arange(order, dtype=np.int64)
    return order // 2 + run - place, run + place - order // 2, order * run + place + 1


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
            beyond = row < 0, row >= order, col < 0, col >= order
            part = list(terraces.values())[beyond.index(True)] if any(beyond) else inside
            part.append((Cell(row % order, col % order), number))
        yield writing("staircase-run", inside, first=order * run + 1, last=order * (run + 1))
    for side, terrace in terraces.items():
        if terrace:
            numbers = [number for _, number in terrace]
            yield writing(f"staircase-{side}", terrace, numbers=numbers, order=order)
