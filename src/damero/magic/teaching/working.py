"""The worked answer to an exercise, as the steps that a pupil would write.

A step takes the simplest rule that applies. Only where none does are all the lines taken together,
and only where nothing is fixed is a number chosen.
"""

from collections.abc import Iterator, Sequence

from damero.magic import rules
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import CONSTANT, Contradiction, Exercise, Family
from damero.magic.teaching.pupil import Deduction, Pupil, Rule
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.scale import Scale
from damero.model.steps import Action, Content, Step

ANY_NUMBERS = (Rule.FULL_LINE, Rule.ONE_GAP, Rule.CENTRE, Rule.TWO_LINES, Rule.THREE_LINES)
_MOST_TERMS = 16  # that a sum spells out
_CHOSEN_SINGLY = 8  # of the free cells; any more are chosen in one step
_COMPARED_CELLS = 6  # of those that elimination fixes, to find the one that takes the fewest lines


def steps(
    exercise: Exercise,
    solution: Sequence[int],
    scale: Scale,
    budget: Budget,
    allowed: Sequence[Rule] = ANY_NUMBERS,
) -> Iterator[Step]:
    """From the clues to this solution, whose numbers are in reading order."""
    working = _Working(exercise, scale)
    yield working.opening()
    while not working.pupil.is_done:
        budget.check()
        deduction = working.pupil.next(allowed)
        if deduction is None:
            yield working.beyond_the_rules(solution, is_normal=Rule.UNUSED in allowed)
        else:
            assert deduction.number == _value(solution, deduction.cell, exercise.order)
            yield working.by_rule(deduction)


def steps_to_a_contradiction(exercise: Exercise, scale: Scale, reason: Note) -> Iterator[Step]:
    """As far as the rules go, or until some line has the wrong sum; and then the reason."""
    working = _Working(exercise, scale)
    pupil = working.pupil
    yield working.opening()
    while pupil.wrong_line() is None and (deduction := pupil.next(ANY_NUMBERS)):
        yield working.by_rule(deduction)
    line = pupil.wrong_line()
    yield Step("mark", reason, marks=reason.cells) if line is None else working.wrong(line)


def _value(solution: Sequence[int], cell: int, order: int) -> int:
    return sum(solution[:order]) if cell == CONSTANT else solution[cell]


class _Working:
    """Words each thing that the pupil learns, and then has the pupil learn it."""

    def __init__(self, exercise: Exercise, scale: Scale) -> None:
        self.pupil = Pupil(exercise)
        self._order = exercise.order
        self._scale = scale

    def opening(self) -> Step:
        key = "working.start" if self.pupil.known else "working.start.empty"
        return self._step("place", Note(key), dict(self.pupil.known), marked=[])

    def by_rule(self, deduction: Deduction) -> Step:
        rule, cell, number, lines = deduction
        note = self._sentence(deduction)
        self.pupil.learn(cell, number)
        marked = [one for line in lines for one in self.pupil.cells_of[line]]
        if rule is Rule.CENTRE and not lines:
            marked = [self._order**2 // 2]
        if cell == CONSTANT:
            return self._step("mark", note, {}, marked)
        return self._step("place", note, {cell: number}, marked)

    def wrong(self, line: int) -> Step:
        note = Note(
            "working.wrong",
            line=rules.line_name(self._order, line, "in-line"),
            total=self._scale.text(sum(self.pupil.numbers_in(line))),
            target=self._scale.text(self.pupil.target(line) or 0),
        )
        return self._step("mark", note, {}, self.pupil.cells_of[line])

    def beyond_the_rules(self, solution: Sequence[int], is_normal: bool) -> Step:
        """What the lines fix when they are all taken together; or else a choice."""
        family = algebra.solutions(self.pupil.exercise())
        assert isinstance(family, Family)
        unknowns = dict(family.cells)
        if self.pupil.constant is None:
            unknowns = {CONSTANT: family.constant, **unknowns}
        fixed = [cell for cell, formula in unknowns.items() if not formula.terms]
        if fixed:
            return self._by_elimination(fixed[:_COMPARED_CELLS], solution)
        # If no cell is among the free unknowns, any one cell is free, but not any two.
        free = [cell for cell in family.free if cell in family.cells] or [min(family.cells)]
        chosen = free[:1] if is_normal else free[: max(1, len(free) - _CHOSEN_SINGLY)]
        changes = {cell: solution[cell] for cell in chosen}
        for cell, number in changes.items():
            self.pupil.learn(cell, number)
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
        number = self._scale.text(values[cell])
        self.pupil.learn(cell, values[cell])
        marked = [each for line in lines_for[cell] for each in self.pupil.cells_of[line]]
        if cell == CONSTANT:
            note = Note("working.elimination.sum", one=one, another=other, number=number)
            return self._step("mark", note, {}, marked)
        note = Note(
            "working.elimination", self._cells([cell]), one=one, another=other, number=number
        )
        return self._step("place", note, {cell: values[cell]}, marked)

    def _lines_that_fix(self, cell: int, number: int) -> dict[int, int]:
        """They are the ones that would contradict one another, were it any other number."""
        exercise = self.pupil.exercise()
        if cell == CONSTANT:
            spoiled = exercise._replace(constant=number + 1)
        else:
            spoiled = exercise._replace(clues={**exercise.clues, cell: number + 1})
        contradiction = algebra.solutions(spoiled)
        assert isinstance(contradiction, Contradiction)
        return contradiction.lines

    def _sentence(self, deduction: Deduction) -> Note:
        rule, cell, number, lines = deduction
        pupil, text = self.pupil, self._scale.text
        cells = [] if cell == CONSTANT else self._cells([cell])
        if rule is Rule.CENTRE:
            return self._of_the_centre(deduction)
        line = rules.line_name(self._order, lines[0])
        others = [rules.line_name(self._order, other, "in-line") for other in lines[1:]]
        held = pupil.numbers_in(lines[0])
        result = text(number)
        if rule is Rule.FULL_LINE:
            key = "working.full" if len(held) == self._order else "working.full.pair"
            return Note(key, line=line, sum=self._equation(held, []), number=result)
        if rule is Rule.ONE_GAP:
            sum_less_held = self._equation([pupil.target(lines[0]) or 0], held)
            if lines[0] < rules.first_pair(self._order):
                return Note("working.gap", cells, line=line, sum=sum_less_held)
            key = "working.gap.pair" if held else "working.gap.centre"
            share = {"constant": text(pupil.constant or 0), "order": self._order}
            return Note(key, cells, sum=sum_less_held, **share)
        if rule is Rule.TWO_LINES:
            cells += self._cells(list(pupil.gaps[lines[0]]))
            sums = self._equation(held, pupil.numbers_in(lines[1]))
            return Note("working.two", cells, line=line, second=others[0], sum=sums)
        lacks = [pupil.lack(one) for one in lines]
        values = {"line": line, "second": others[0], "lack": text(lacks[0]), "its": text(lacks[1])}
        if rule is Rule.THREE_LINES:
            twice = self._equation(lacks[:2], lacks[2:])
            values |= {"third": others[1], "last": text(lacks[2]), "sum": twice}
            return Note("working.three", cells, number=result, **values)
        ways, its_ways = ([" + ".join(map(str, way)) for way in pupil.ways(one)] for one in lines)
        return Note("working.unused", cells, ways=ways, its_ways=its_ways, number=result, **values)

    def _of_the_centre(self, deduction: Deduction) -> Note:
        _, cell, number, lines = deduction
        text = self._scale.text
        if cell == CONSTANT:
            return Note("working.centre.sum", centre=self._term(number // 3), number=text(number))
        if not lines:
            return Note("working.centre", sum=text(3 * number), number=text(number))
        line = rules.line_name(self._order, lines[0], "in-line")
        ends = self._equation(self.pupil.numbers_in(lines[0]), [])
        return Note("working.centre.ends", line=line, sum=ends, number=text(number))

    def _equation(self, added: list[int], taken: list[int]) -> str:
        """Such as `36 − 11 − 12 = 13`. Many numbers are added up beforehand."""
        total = self._scale.text(sum(added) - sum(taken))
        if len(added) + len(taken) > _MOST_TERMS:
            added, taken = [sum(added)], [sum(taken)] if taken else []
        first, *more = added or [0]
        parts = [self._scale.text(first)]
        parts += [f"+ {self._term(number)}" for number in more]
        parts += [f"− {self._term(number)}" for number in taken]
        return total if len(parts) == 1 else f"{' '.join(parts)} = {total}"

    def _term(self, number: int) -> str:
        return f"({self._scale.text(number)})" if number < 0 else self._scale.text(number)

    def _cells(self, cells: list[int]) -> list[Cell]:
        return [Cell(*divmod(cell, self._order)) for cell in cells]

    def _step(self, action: Action, note: Note, written: dict[int, int], marked: list[int]) -> Step:
        contents: list[Content] = [self._scale.in_cell(number) for number in written.values()]
        changes = tuple(zip(self._cells(list(written)), contents, strict=True))
        constant = self.pupil.constant
        facts = () if constant is None else (Note("working.sum", sum=self._scale.text(constant)),)
        return Step(action, note, changes, tuple(self._cells(sorted(set(marked)))), facts)
