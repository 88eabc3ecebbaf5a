"""A player's deductions as steps. Each marks its cause, and the cells that it crosses out."""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.model.cell import Cell, as_cells
from damero.model.notes import Note, with_and
from damero.model.steps import QUEEN, Content, Step, stating
from damero.regions.problem import Problem
from damero.regions.solvers import reasons, search
from damero.regions.teaching import deductions
from damero.regions.teaching.deductions import Deduction, Rule
from damero.regions.units import REGIONS

CROSS = "×"


def contents(problem: Problem) -> dict[Cell, Content]:
    """The pins, and a cross on each other cell that is out."""
    units = problem.regions.units
    out = dict.fromkeys(units.named(units.cells & ~problem.open_cells()), CROSS)
    return {**out, **dict.fromkeys(as_cells(problem.board.pins), QUEEN)}


def steps(problem: Problem, solution: int | None, budget: Budget) -> Iterator[Step]:
    """The steps from a position to its solution; or if it has none, as far as the rules go."""
    key = "regions-step.start.marked" if contents(problem) else "regions-step.start"
    yield Step("note", Note(key), tuple(contents(problem).items()))
    if reason := reasons.against(problem):
        yield from stating(reason)
        return
    player = Player(problem, solution, budget)
    while not player.has_ended:
        yield player.step()


class Player:
    """A model of a good player, who makes one deduction at a time. The pins must not clash."""

    def __init__(self, problem: Problem, solution: int | None, budget: Budget) -> None:
        self._regions, self._units = problem.regions, problem.regions.units
        self._solution, self._budget = solution, budget
        self._open = problem.open_cells()
        self._queens = self._units.bits(as_cells(problem.board.pins))
        self._trials = deductions.Trials(self._units, budget)
        self.has_ended = False

    def step(self) -> Step:
        """Make the next deduction, and return it as a step."""
        self._budget.check()
        if self._queens.bit_count() == self._units.side:
            self.has_ended = True
            return Step("note", Note("regions-step.done"))
        found = deductions.simplest(self._units, self._open, self._queens)
        found = found or self._trials.shortest(self._open, self._queens)
        if found is None:
            return self._beyond_the_rules()
        sentence = self._in_words(found)
        if found.rule is Rule.DEAD_END:
            self.has_ended = True
            return Step("mark", sentence, marks=sentence.cells)
        if found.rule is Rule.LAST_CELL:
            return self._placing(sentence, found.cause)
        return self._crossing(sentence, found)

    def _beyond_the_rules(self) -> Step:
        if self._solution is None:
            self.has_ended = True
            return Step("note", Note("regions-step.searched.none"))
        queen = self._units.most_constrained(self._open) & self._solution
        solutions = search.solutions(self._units, self._open, self._budget)
        has_others = any(found != self._solution for found in solutions)
        key = "regions-step.chosen" if has_others else "regions-step.searched"
        return self._placing(Note(key, self._units.named(queen)), queen)

    def _placing(self, sentence: Note, queen: int) -> Step:
        out = self._units.peers[queen.bit_length() - 1] & self._open
        self._open ^= out
        self._queens |= queen
        changes = ((self._units.named(queen)[0], QUEEN), *self._crosses(out))
        return Step("place", sentence, changes, self._units.named(queen | out))

    def _crossing(self, sentence: Note, found: Deduction) -> Step:
        self._open ^= found.out
        marked = found.cause | found.out
        if found.chain:  # its queens, and the units that they leave no room
            marked |= found.about.inner.cells(self._units) & self._open
            marked |= sum(link.cause for link in found.chain if link.rule is Rule.LAST_CELL)
        facts = tuple(map(self._supposed, found.chain))
        return Step("mark", sentence, self._crosses(found.out), self._units.named(marked), facts)

    def _crosses(self, cells: int) -> tuple[tuple[Cell, Content], ...]:
        return tuple((cell, CROSS) for cell in self._units.named(cells))

    def _in_words(self, found: Deduction) -> Note:
        regions, (inner, outer) = self._regions, found.about
        out = self._units.named(found.out)
        match found.rule:
            case Rule.DEAD_END:
                return reasons.dead_end(regions, found.about, found.cause)
            case Rule.LAST_CELL:
                queen = self._units.named(found.cause)
                return Note("regions-step.last-cell", queen, unit=regions.in_words(inner))
            case Rule.TRIAL:
                return Note("regions-step.trial", out)
            case Rule.BLOCKERS:
                key = "regions-step.blocker" if len(out) == 1 else "regions-step.blockers"
                return Note(key, out, unit=regions.in_words(inner), names=with_and(out))
            case Rule.WITHIN if inner.kind == REGIONS:
                key = "regions-step.region" if found.about.size == 1 else "regions-step.regions"
                colours = regions.colour_names(inner.numbers)
                return Note(key, out, colours=colours, outer=regions.in_words(outer))
            case Rule.WITHIN:
                lines, within = regions.in_words(inner), regions.in_words(outer)
                return Note("regions-step.lines", out, inner=lines, outer=within)

    def _supposed(self, link: Deduction) -> Note:
        """The sentence for a deduction within a trial, which names cells but draws no crosses."""
        regions, (inner, outer) = self._regions, link.about
        unit, out = regions.in_words(inner), with_and(self._units.named(link.out))
        match link.rule:
            case Rule.LAST_CELL:
                return Note("supposed.last-cell", self._units.named(link.cause), unit=unit)
            case Rule.BLOCKERS:
                return Note("supposed.blockers", unit=unit, names=out)
            case Rule.WITHIN:
                return Note("supposed.within", inner=unit, outer=regions.in_words(outer), names=out)
            case _ if outer.numbers:
                return Note("supposed.crowded", inner=unit, outer=regions.in_words(outer))
            case _:
                return Note("supposed.shut", unit=unit)
