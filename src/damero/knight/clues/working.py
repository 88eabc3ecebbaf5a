"""A person's deductions on a grid of clues, as steps. Each marks its cell and shades its causes."""

from collections.abc import Iterator

from damero.knight.clues.deductions import Deduction, Grid, Rule, each
from damero.knight.problem import Problem
from damero.knight.solvers.portfolio import as_path
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note, with_and
from damero.model.outcome import Outcome, Solution
from damero.model.steps import Step, overlaid, stating

_DEAD_ENDS = (Rule.NO_CELL, Rule.NO_STEP)
_MOST_TRIED = 3  # candidates of a step, which a person would try out
_LONGEST_TRIAL = 8  # deductions


def of_outcome(problem: Problem, outcome: Outcome, budget: Budget) -> Iterator[Step]:
    """The steps that lead to a tour, or to the reason for none."""
    if isinstance(outcome, Solution):
        is_unique = outcome.findings.is_unique
        yield from steps(problem, as_path(outcome.value), is_unique, budget)
    elif outcome.is_terse:
        yield from steps(problem, None, False, budget)
    else:
        yield from stating(outcome.reason)


def steps(problem: Problem, tour: Array | None, is_unique: bool, budget: Budget) -> Iterator[Step]:
    """The steps from the clues to a tour, given as its cells in order.

    With no tour they go as far as the rules do, and end on a `mark` if that is a dead end.
    """
    clues = tuple(problem.numbered())
    grid = Grid(problem.board, clues, problem.closed)
    yield Step("place", Note("clue-step.start"), clues)
    while grid.empty:
        budget.check()
        found = min(grid.deductions(), key=_simplicity, default=None)
        if found and found.rule in _DEAD_ENDS:
            note = _in_words(grid, found)
            yield overlaid(Step("mark", note, marks=note.cells), shaded=_causes(grid, found))
            return
        if found:
            step = _writing(grid, _in_words(grid, found), found.step, found.cell)
            yield overlaid(step, shaded=_causes(grid, found))
        elif trial := _by_trial(grid):
            yield trial
        elif tour is None:
            yield Step("note", Note("deduction.searched.none"))
            return
        else:
            number, _ = min(grid.candidates().items(), key=lambda one: one[1].bit_count())
            (cell,) = as_cells(tour[number - 1 : number])
            key = "clue-step.searched" if is_unique else "clue-step.chosen"
            yield _writing(grid, Note(key, [cell], step=number), number, grid.bit(cell))


def _simplicity(found: Deduction) -> tuple[int, int]:
    return found.rule, found.step


def _writing(grid: Grid, note: Note, step: int, cell: int, facts: tuple[Note, ...] = ()) -> Step:
    grid.write(step, cell)
    (named,) = grid.named(cell)
    return Step("place", note, ((named, step),), (named,), facts)


def _causes(grid: Grid, found: Deduction) -> tuple[Cell, ...]:
    numbers = filter(None, (found.before, found.after))
    return grid.named(found.through | sum({grid.written[number] for number in numbers}))


def _by_trial(grid: Grid) -> Step | None:
    """A step for a number of which every candidate but one soon leads to a dead end."""
    for step, cells in sorted(grid.candidates().items(), key=lambda one: one[1].bit_count()):
        if cells.bit_count() > _MOST_TRIED:
            break
        failures = {cell: _failure(grid, step, cell) for cell in each(cells)}
        left = [cell for cell, failure in failures.items() if failure is None]
        if len(left) == 1:
            names = with_and(grid.named(cells))
            note = Note("clue-step.trial", grid.named(left[0]), step=step, names=names)
            return _writing(grid, note, step, left[0], tuple(filter(None, failures.values())))
    return None


def _failure(grid: Grid, step: int, cell: int) -> Note | None:
    """The short way from a supposed number to a dead end, if the rules find one."""
    supposed, forced = grid.without(), list[Note]()
    supposed.write(step, cell)
    while len(forced) <= _LONGEST_TRIAL:
        found = min(supposed.deductions(), key=_simplicity, default=None)
        if found is None:
            break
        if found.rule in _DEAD_ENDS:
            key = "clue-step.supposed.forcing" if forced else "clue-step.supposed"
            end = _in_words(supposed, found)
            return Note(key, grid.named(cell), step=step, forced=with_and(forced), end=end)
        forced.append(Note("clue-step.at", grid.named(found.cell), step=found.step))
        supposed.write(found.step, found.cell)
    return None


def _in_words(grid: Grid, found: Deduction) -> Note:
    rule, step, cell, before, after, through = found
    cells, beside = grid.named(cell), before or after
    if rule is Rule.NO_STEP:
        return Note("clue-step.no-step", cells)
    if rule is Rule.ONLY_STEP:
        return Note("clue-step.only-step", cells, step=step)
    if rule is Rule.ONLY_MOVE:
        return Note("clue-step.only-move", cells, step=step, beside=beside)
    if rule is Rule.TWO_WAYS:
        names = with_and(grid.named(through))
        return Note("clue-step.two-ways", cells, step=step, beside=beside, names=names)
    distances = []
    if before:
        distances.append(Note("clue-step.moves", count=grid.moves(before, step), number=before))
    if after:
        distances.append(Note("clue-step.moves", count=grid.moves(step, after), number=after))
    key = "clue-step.no-cell" if rule is Rule.NO_CELL else "clue-step.gap"
    return Note(key, cells, step=step, distances=with_and(distances))
