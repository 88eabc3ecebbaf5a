"""Which cells of a magic square must hold the same number, whatever the numbers, given its clues.

The lines' sums are linear equations in the empty cells and the constant. Two magic squares with
the same clues differ by a solution of those equations with nothing on their right. So two cells
that are equal in one such square are equal in all just if every solution moves them alike.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import TypeAlias

from damero.core.cell import Cell
from damero.puzzles.magic.rules import line_cells

_CONSTANT = Cell(-1, -1)  # the sum of a line is one more unknown
_Terms: TypeAlias = dict[Cell, Fraction | int]  # unknowns, and what each is multiplied by


def freedoms(order: int, clues: set[Cell], asked: list[Cell]) -> dict[Cell, Hashable]:
    """For each cell that is asked about, how it can move. Cells that move alike have the same."""
    solved: dict[Cell, _Terms] = {}  # each in terms of the unknowns that are left free
    for equation in _equations(order, clues):
        for unknown in [unknown for unknown in equation if unknown in solved]:
            _substitute(equation, unknown, solved[unknown])
        if not equation:
            continue
        chosen = max(equation)
        factor = equation.pop(chosen)
        solution: _Terms = {unknown: _ratio(-times, factor) for unknown, times in equation.items()}
        for terms in solved.values():
            if chosen in terms:
                _substitute(terms, chosen, solution)
        solved[chosen] = solution
    moves = {cell: {} if cell in clues else solved.get(cell, {cell: 1}) for cell in asked}
    return {cell: frozenset(terms.items()) for cell, terms in moves.items()}


def _equations(order: int, clues: set[Cell]) -> Iterator[_Terms]:
    """For each line, its empty cells less the constant."""
    for line in range(2 * order + 2):
        rows, cols = line_cells(order, line)
        cells = (Cell(row, col) for row, col in zip(rows.tolist(), cols.tolist(), strict=True))
        terms: _Terms = {cell: 1 for cell in cells if cell not in clues}
        terms[_CONSTANT] = -1
        yield terms


def _ratio(above: Fraction | int, below: Fraction | int) -> Fraction | int:
    """Nearly every factor is 1 or -1, and integers are many times faster than fractions."""
    return above * below if below in (1, -1) else Fraction(above) / below


def _substitute(terms: _Terms, unknown: Cell, solution: _Terms) -> None:
    times = terms.pop(unknown)
    for other, factor in solution.items():
        total = terms.get(other, 0) + times * factor
        if total:
            terms[other] = total
        else:
            del terms[other]
