"""Finish an exercise with any numbers: its only solution, a likeable one of many, or why none."""

from typing import NamedTuple

from damero.magic import geometry, rules
from damero.magic.any_numbers import algebra, choose
from damero.magic.any_numbers.algebra import Contradiction, Exercise, Family, ReducedExercise
from damero.magic.geometry import CENTRE, CENTRE_ORDER, PANDIAGONAL
from damero.magic.problem import Clues, Problem
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.notes import Note, with_and
from damero.model.outcome import Outcome, Refutation, Solution, certify
from damero.model.scale import WHOLE, Scale, as_array

METHOD = "algebra"
_FINER_FRACTIONS = (2, 6)  # by which a denominator may be multiplied


class Findings(NamedTuple):
    """What the algebra knows beside the square."""

    exercise: Exercise  # in the square's units, which may be finer than those it was set in
    is_unique: bool


def limit_for(required: tuple[str, ...]) -> limits.Limit:
    """The limit on an exercise's order. Broken diagonals tie all cells together, and are slow."""
    return limits.SOLVING_PANDIAGONAL if PANDIAGONAL in required else limits.SOLVING_ORDER


def exercise_of(problem: Problem) -> Exercise | Note:
    """The problem as equations, or the reason if some cell is given two numbers."""
    clues = problem.clues
    by_cell: dict[int, int] = {}
    for (row, col), number in zip(clues.cells.tolist(), clues.numbers.tolist(), strict=True):
        earlier = by_cell.setdefault(row * clues.order + col, number)
        if earlier != number:
            first, second = clues.scale.text(earlier), clues.scale.text(number)
            return Note("cell-twice", [Cell(row, col)], first=first, second=second)
    return Exercise(clues.order, by_cell, problem.constant, problem.required)


def solve(problem: Problem, budget: Budget) -> Outcome:
    """A solution, with its `Findings`; or the lines that contradict."""
    solved = family_of(problem, budget)
    if isinstance(solved, Refutation):
        return solved
    (exercise, family), scale = solved, problem.clues.scale
    numbers, family = _liked(exercise, family, scale, budget)
    square = as_array(numbers).reshape(problem.order, problem.order)
    findings = Findings(exercise.times(family.finer), is_unique=not family.free)
    return Solution(square, METHOD, scale.finer(family.finer), findings)


def family_of(problem: Problem, budget: Budget) -> tuple[Exercise, Family] | Refutation:
    """The problem's equations and all their solutions, or the reason why they have none."""
    exercise, scale = exercise_of(problem), problem.clues.scale
    if isinstance(exercise, Note):
        return Refutation(exercise)
    family = algebra.solutions(exercise, budget)
    if isinstance(family, Contradiction):
        reason = _against_the_centre(exercise, scale) or _reason(exercise, family, scale)
        return Refutation(reason, METHOD)
    return exercise, family


def _liked(
    exercise: Exercise, family: Family, scale: Scale, budget: Budget
) -> tuple[list[int], Family]:
    """The solution that is liked best, and the family in its unit.

    Where the numbers cannot be whole anyway, a smaller unit may leave room for positive ones.
    """
    refinements: tuple[int, ...] = (1,)
    unit = scale.finer(family.finer)
    if unit.places is not None:
        to_last_place = 10**unit.places // unit.denominator
        refinements = (to_last_place, 10 * to_last_place)
    elif not unit.is_whole:
        refinements = (1, *_FINER_FRACTIONS)
    for refined in map(family.times, refinements):
        numbers = choose.positive(ReducedExercise.of(exercise, refined), budget)
        if numbers is not None:
            return numbers, refined
    coarsest = family.times(refinements[0])
    return choose.different(ReducedExercise.of(exercise, coarsest), budget), coarsest


def certified(numbers: list[int], exercise: Exercise) -> Array:
    """The numbers as a square, once the rule has passed it as a solution of the exercise."""
    order, clues, constant, required, _ = exercise
    square = as_array(numbers).reshape(order, order)
    pins = Clues(order, exercise.pairs(clues), as_array(list(clues.values())))
    certify(rules.faults(Problem(pins, None, required, constant), square, WHOLE))
    return square


def named(order: int, lines: dict[int, int]) -> object:
    """The lines' names for the middle of a sentence, each with how many times it counts."""
    names = []
    for line, times in lines.items():
        name = geometry.line_name(order, line, "in-line")
        names.append(name if abs(times) == 1 else Note("line-times", line=name, times=abs(times)))
    return with_and(names)


def sides(lines: dict[int, int]) -> tuple[dict[int, int], dict[int, int]]:
    """The lines that are added and those that are taken away, the side with fewer lines first."""
    added = {line: times for line, times in lines.items() if times > 0}
    taken = {line: -times for line, times in lines.items() if times < 0}
    return (added, taken) if len(added) <= len(taken) else (taken, added)


def _against_the_centre(exercise: Exercise, scale: Scale) -> Note | None:
    """The commonest contradiction, which takes five lines but has a short reason."""
    order, clues, constant, *_ = exercise
    if order != CENTRE_ORDER or CENTRE not in clues:
        return None
    thrice = 3 * clues[CENTRE]
    values = {"centre": scale.text(clues[CENTRE]), "thrice": scale.text(thrice)}
    if constant is not None and constant != thrice:
        return Note("contradiction.centre.sum", [Cell(1, 1)], sum=scale.text(constant), **values)
    full = {
        line: cells
        for line, cells in exercise.lines().items()
        if len(cells) == order and clues.keys() >= set(cells)
    }
    totals = {line: sum(clues[cell] for cell in cells) for line, cells in full.items()}
    if len({*totals.values()}) != 1 or thrice in totals.values() or constant is not None:
        return None  # there is no full line, or else a plainer reason
    line, total = min(totals.items())
    cells = [Cell(*divmod(cell, order)) for cell in sorted({*full[line], CENTRE})]
    name = geometry.line_name(order, line)
    return Note("contradiction.centre", cells, line=name, sum=scale.text(total), **values)


def _reason(exercise: Exercise, contradiction: Contradiction, scale: Scale) -> Note:
    """The lines that contradict, with sums that a person can check."""
    order, clues, constant, *_ = exercise
    cells_of = exercise.lines()
    involved = {cell for line in contradiction.lines for cell in cells_of[line] if cell in clues}
    cells = [Cell(*divmod(cell, order)) for cell in sorted(involved)]
    if max(contradiction.lines) >= geometry.first_pair(order):
        every = named(order, dict.fromkeys(contradiction.lines, 1))
        return Note("contradiction.pairs", cells, lines=every)

    def given(side: dict[int, int]) -> int:
        in_lines = ((times, cell) for line, times in side.items() for cell in cells_of[line])
        return sum(times * clues.get(cell, 0) for times, cell in in_lines)

    def lacking(side: dict[int, int], each: int) -> str:
        return scale.text(each * sum(side.values()) - given(side))

    one, other = sides(contradiction.lines)
    values = {"one": named(order, one), "another": named(order, other)}
    if constant is None:
        are_full = all(cell in clues for line in one for cell in cells_of[line])
        key = "contradiction.full" if are_full else "contradiction"
        first, second = scale.text(given(one)), scale.text(given(other))
        return Note(key, cells, first=first, second=second, **values)
    wanted = scale.text(constant)
    if not one:
        line = geometry.line_name(order, min(other))
        return Note("contradiction.sum", cells, line=line, n=scale.text(given(other)), sum=wanted)
    first, second = lacking(one, constant), lacking(other, constant)
    return Note("contradiction.lacking", cells, first=first, second=second, sum=wanted, **values)
