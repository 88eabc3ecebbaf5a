"""The worked answer to a multiplication square."""

import math
from collections.abc import Iterator, Sequence

from damero.magic import geometry
from damero.magic.any_numbers.algebra import CONSTANT, Exercise
from damero.magic.teaching import arithmetic
from damero.magic.teaching.deductions import Deducer, Rule
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.steps import Step


def steps(pattern: Exercise, solution: Sequence[int], allowed: Sequence[Rule]) -> Iterator[Step]:
    """The steps to this solution. The `pattern` has 0 for each clue, and finds the rules."""
    order, deducer = pattern.order, Deducer(pattern)

    def cell_of(cell: int) -> Cell:
        return Cell(*divmod(cell, order))

    def held(line: int) -> list[int]:
        return [solution[cell] for cell in deducer.cells_of[line] if cell in deducer.known]

    constant = math.prod(solution[:order])
    clues = tuple((cell_of(cell), solution[cell]) for cell in pattern.clues)
    yield Step("place", Note("working.start"), clues)
    while deduction := deducer.next(allowed):
        rule, cell, _, lines = deduction
        line = geometry.line_name(order, lines[0])
        if rule is Rule.FULL_LINE:
            written = arithmetic.product(held(lines[0]))
            note = Note("working.product.full", line=line, product=written, number=constant)
        elif rule is Rule.ONE_GAP:
            written = arithmetic.product([constant], held(lines[0]))
            note = Note("working.gap", [cell_of(cell)], line=line, sum=written)
        else:
            cells = map(cell_of, [cell, *deducer.gaps[lines[0]]])
            second = geometry.line_name(order, lines[1], "in-line")
            written = arithmetic.product(*map(held, lines))
            note = Note("working.product.two", cells, line=line, second=second, product=written)
        deducer.assign(cell, 0)
        marks = tuple(map(cell_of, sorted({one for at in lines for one in deducer.cells_of[at]})))
        if cell == CONSTANT:
            yield Step("mark", note, marks=marks)
        else:
            yield Step("place", note, ((cell_of(cell), solution[cell]),), marks)
