"""The worked answer to an exercise, as the steps that a pupil would write.

A step takes the simplest rule that applies. Only where none does are all the lines taken together,
and only where nothing is fixed is a number chosen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from damero.magic import geometry
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import CONSTANT, Contradiction, Exercise, Family
from damero.magic.teaching import arithmetic
from damero.magic.teaching.deductions import Deducer, Deduction, Rule
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.scale import WHOLE, Scale
from damero.model.steps import Action, Content, Step

ANY_NUMBERS = (Rule.FULL_LINE, Rule.ONE_GAP, Rule.CENTRE, Rule.TWO_LINES, Rule.THREE_LINES)
_CHOSEN_SINGLY = 8  # so many free cells get a step each; any more share one
_COMPARED_CELLS = 6  # so many fixed cells are compared, for the one that takes the fewest lines


def steps(
    exercise: Exercise,
    solution: Sequence[int],
    scale: Scale,
    budget: Budget,
    allowed: Sequence[Rule] = ANY_NUMBERS,
) -> Iterator[Step]:
    """The steps from the clues to this solution, whose numbers are in reading order."""
    writer = _StepWriter(exercise, scale)
    yield writer.opening()
    while not writer.deducer.is_done:
        budget.check()
        deduction = writer.deducer.next(allowed)
        if deduction is None:
            yield writer.beyond_the_rules(solution, is_normal=Rule.UNUSED in allowed)
        else:
            assert deduction.number == _value(solution, deduction.cell, exercise.order)
            yield writer.by_rule(deduction)


def steps_by_rule(exercise: Exercise, allowed: Sequence[Rule]) -> Iterator[Step]:
    """The steps that these rules give, until they run out."""
    writer = _StepWriter(exercise, WHOLE)
    while deduction := writer.deducer.next(allowed):
        yield writer.by_rule(deduction)


def steps_to_a_contradiction(exercise: Exercise, scale: Scale, reason: Note) -> Iterator[Step]:
    """The steps until the rules run out or some line has the wrong sum, and then the reason."""
    writer = _StepWriter(exercise, scale)
    deducer = writer.deducer
    yield writer.opening()
    while deducer.wrong_line() is None and (deduction := deducer.next(ANY_NUMBERS)):
        yield writer.by_rule(deduction)
    line = deducer.wrong_line()
    yield Step("mark", reason, marks=reason.cells) if line is None else writer.wrong(line)


def adding_up(square: Array, constant: int) -> Iterator[Step]:
    """The steps that add up each line of a full square, until one does not give the constant."""
    order = len(square)
    writer = _StepWriter(Exercise(order, dict(enumerate(square.ravel().tolist()))), WHOLE)
    yield writer.opening()
    totals = set()
    for line, cells in writer.deducer.cells_of.items():
        held = writer.deducer.numbers_in(line)
        totals.add(sum(held))
        name, written = geometry.line_name(order, line), arithmetic.total(held, [], WHOLE)
        marks = tuple(Cell(*divmod(cell, order)) for cell in cells)
        yield Step("mark", Note("working.added", line=name, sum=written), marks=marks)
        if len(totals) > 1:
            yield Step("note", Note("working.added.differ"))
            return
    yield Step("note", Note("working.added.agree", sum=constant))


def _value(solution: Sequence[int], cell: int, order: int) -> int:
    return sum(solution[:order]) if cell == CONSTANT else solution[cell]


class _StepWriter:
    """A writer of steps, which words each deduction and then applies it."""

    def __init__(self, exercise: Exercise, scale: Scale) -> None:
        self.deducer = Deducer(exercise)
        self._order = exercise.order
        self._scale = scale

    def opening(self) -> Step:
        key = "working.start" if self.deducer.known else "working.start.empty"
        return self._step("place", Note(key), dict(self.deducer.known), marked=[])

    def by_rule(self, deduction: Deduction) -> Step:
        rule, cell, number, lines = deduction
        note = self._sentence(deduction)
        self.deducer.assign(cell, number)
        marked = [one for line in lines for one in self.deducer.cells_of[line]]
        if rule is Rule.CENTRE and not lines:
            marked = [self._order**2 // 2]
        if cell == CONSTANT:
            return self._step("mark", note, {}, marked)
        return self._step("place", note, {cell: number}, marked)

    def wrong(self, line: int) -> Step:
        note = Note(
            "working.wrong",
            line=geometry.line_name(self._order, line, "in-line"),
            total=self._equation(self.deducer.numbers_in(line), []),
            target=self._scale.text(self.deducer.target(line) or 0),
        )
        return self._step("mark", note, {}, self.deducer.cells_of[line])

    def beyond_the_rules(self, solution: Sequence[int], is_normal: bool) -> Step:
        """A step for what the lines fix when they are all taken together; or else for a choice."""
        family = algebra.solutions(self.deducer.exercise())
        assert isinstance(family, Family)
        unknowns = dict(family.cells)
        if self.deducer.constant is None:
            unknowns = {CONSTANT: family.constant, **unknowns}
        fixed = [cell for cell, formula in unknowns.items() if not formula.terms]
        if fixed:
            return self._by_elimination(fixed[:_COMPARED_CELLS], solution)
        # If no cell is among the free unknowns, any one cell is free, but not any two.
        free = [cell for cell in family.free if cell in family.cells] or [min(family.cells)]
        chosen = free[:1] if is_normal else free[: max(1, len(free) - _CHOSEN_SINGLY)]
        changes = {cell: solution[cell] for cell in chosen}
        for cell, number in changes.items():
            self.deducer.assign(cell, number)
        if len(chosen) > 1:
            return self._step(
                "place", Note("working.choose.many", count=len(chosen)), changes, chosen
            )
        key = "working.try" if is_normal else "working.choose"
        note = Note(key, self._cells(chosen), number=self._scale.text(solution[chosen[0]]))
        return self._step("place", note, changes, chosen)

    def _by_elimination(self, fixed: list[int], solution: Sequence[int]) -> Step:
        values = {cell: _value(solution, cell, self._order) for cell in fixed}
        lines_for = {cell: self._lines_that_fix(cell, number) for cell, number in values.items()}
        cell = min(fixed, key=lambda one: len(lines_for[one]))
        one, other = (solve.named(self._order, side) for side in solve.sides(lines_for[cell]))
        number = self._eliminated(cell, lines_for[cell])
        self.deducer.assign(cell, values[cell])
        marked = [each for line in lines_for[cell] for each in self.deducer.cells_of[line]]
        if cell == CONSTANT:
            note = Note("working.elimination.sum", one=one, another=other, number=number)
            return self._step("mark", note, {}, marked)
        note = Note(
            "working.elimination", self._cells([cell]), one=one, another=other, number=number
        )
        return self._step("place", note, {cell: values[cell]}, marked)

    def _eliminated(self, unknown: int, lines: dict[int, int]) -> str:
        """The arithmetic that gives the one unknown which these multiples of lines leave."""
        deducer, net = self.deducer, Counter[int]()
        for line, times in lines.items():
            cells = deducer.cells_of[line]
            if line < geometry.first_pair(self._order):
                net[CONSTANT] -= times
            for cell in cells if len(cells) > 1 or self._order == 1 else 2 * cells:  # the centre
                net[cell] += times
        divisor = net.pop(unknown)
        added, taken = list[int](), list[int]()
        for cell, times in net.items():
            number = deducer.constant if cell == CONSTANT else deducer.known.get(cell)
            (taken if times * divisor > 0 else added).extend([number or 0] * abs(times))
        equation = self._equation(added, taken)
        if abs(divisor) == 1:
            return equation
        result = arithmetic.share(sum(added) - sum(taken), abs(divisor), self._scale)
        return f"{equation}; {result}"

    def _lines_that_fix(self, cell: int, number: int) -> dict[int, int]:
        """The lines that force this cell: they would contradict if it held any other number."""
        exercise = self.deducer.exercise()
        if cell == CONSTANT:
            spoiled = exercise._replace(constant=number + 1)
        else:
            spoiled = exercise._replace(clues={**exercise.clues, cell: number + 1})
        contradiction = algebra.solutions(spoiled)
        assert isinstance(contradiction, Contradiction)
        return contradiction.lines

    def _sentence(self, deduction: Deduction) -> Note:
        rule, cell, number, lines = deduction
        deducer, text = self.deducer, self._scale.text
        cells = [] if cell == CONSTANT else self._cells([cell])
        if rule is Rule.CENTRE:
            return self._of_the_centre(deduction)
        line = geometry.line_name(self._order, lines[0])
        others = [geometry.line_name(self._order, other, "in-line") for other in lines[1:]]
        held = deducer.numbers_in(lines[0])
        result = text(number)
        if rule is Rule.FULL_LINE and len(held) == self._order:
            return Note("working.full", line=line, sum=self._equation(held, []), number=result)
        if rule is Rule.FULL_LINE:
            halved = f" ÷ {len(held)}" if len(held) > 1 else ""
            whole = f"{text(sum(held))} × {self._order}{halved} = {result}"
            return Note("working.full.pair", line=line, sum=self._equation(held, []), number=whole)
        if rule is Rule.ONE_GAP:
            sum_less_held = self._lack(lines[0])
            if lines[0] < geometry.first_pair(self._order):
                return Note("working.gap", cells, line=line, sum=sum_less_held)
            key = "working.gap.pair" if held else "working.gap.centre"
            share = {"constant": text(deducer.constant or 0), "order": self._order}
            return Note(key, cells, sum=sum_less_held, **share)
        if rule is Rule.TWO_LINES:
            cells += self._cells(list(deducer.gaps[lines[0]]))
            sums = self._equation(held, deducer.numbers_in(lines[1]))
            return Note("working.two", cells, line=line, second=others[0], sum=sums)
        remainders = [deducer.remainder(one) for one in lines]
        values = {
            "line": line,
            "second": others[0],
            "lack": self._lack(lines[0]),
            "its": self._lack(lines[1]),
        }
        if rule is Rule.THREE_LINES:
            twice = self._equation(remainders[:2], remainders[2:])
            values |= {"third": others[1], "last": self._lack(lines[2]), "sum": twice}
            half = arithmetic.share(2 * number, 2, self._scale)
            return Note("working.three", cells, number=half, **values)
        ways, its_ways = ([" + ".join(map(str, way)) for way in deducer.ways(one)] for one in lines)
        return Note("working.unused", cells, ways=ways, its_ways=its_ways, number=result, **values)

    def _of_the_centre(self, deduction: Deduction) -> Note:
        _, cell, number, lines = deduction
        scale = self._scale
        if cell == CONSTANT:
            return Note("working.centre.sum", number=arithmetic.times(3, number // 3, scale))
        if not lines:
            return Note("working.centre", number=arithmetic.share(3 * number, 3, scale))
        line = geometry.line_name(self._order, lines[0], "in-line")
        ends, half = self.deducer.numbers_in(lines[0]), arithmetic.share(2 * number, 2, scale)
        return Note("working.centre.ends", line=line, sum=self._equation(ends, []), number=half)

    def _lack(self, line: int) -> str:
        """The arithmetic that gives what a line's gaps must add up to."""
        return self._equation([self.deducer.target(line) or 0], self.deducer.numbers_in(line))

    def _equation(self, added: list[int], taken: list[int]) -> str:
        return arithmetic.total(added, taken, self._scale)

    def _cells(self, cells: list[int]) -> list[Cell]:
        return [Cell(*divmod(cell, self._order)) for cell in cells]

    def _step(self, action: Action, note: Note, written: dict[int, int], marked: list[int]) -> Step:
        contents: list[Content] = [self._scale.in_cell(number) for number in written.values()]
        changes = tuple(zip(self._cells(list(written)), contents, strict=True))
        constant = self.deducer.constant
        facts = () if constant is None else (Note("working.sum", sum=self._scale.text(constant)),)
        return Step(action, note, changes, tuple(self._cells(sorted(set(marked)))), facts)
