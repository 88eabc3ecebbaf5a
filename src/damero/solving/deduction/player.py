"""A player's deductions as steps. Each marks its result and its cause, and shades the cause."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Note, named_lines, with_and
from damero.model.steps import CROSS, QUEEN, Content, Step, overlaid
from damero.solving.deduction import search, simplest
from damero.solving.deduction.matching import HallSet
from damero.solving.deduction.simplest import Deduction, Rule
from damero.solving.deduction.units import Group, Units


def _lines_in_words(group: Group) -> Note:
    return named_lines(group.kind, group.numbers)


class Position(NamedTuple):
    """A board with some queens and some crosses on it, each in the order of their placing."""

    units: Units
    queens: Sequence[Cell] = ()
    crosses: Sequence[Cell] = ()
    in_words: Callable[[Group], Note] = _lines_in_words
    blocked: Sequence[Cell] = ()  # they are out as the crosses are, but get no cross

    def open_cells(self) -> int:
        return self.units.open_cells(self.queens, (*self.crosses, *self.blocked))

    def contents(self) -> dict[Cell, Content]:
        """The queens, and a cross on each other cell that is out."""
        units = self.units
        out = units.named(units.cells & ~self.open_cells() & ~units.bits(self.blocked))
        return {**dict.fromkeys(out, CROSS), **dict.fromkeys(self.queens, QUEEN)}

    def dead_end(self, violator: HallSet, open_cells: int) -> Note:
        """The reason that some units lie within too few others, or that one has no open cell."""
        cells, inner = violator.inner.cells(self.units), self.in_words(violator.inner)
        if not violator.outer.numbers:
            return Note("no-open-cell", self.units.named(cells), unit=inner)
        return Note(
            "crowded",
            self.units.named(cells & open_cells),
            inner=inner,
            outer=self.in_words(violator.outer),
            queens=violator.size,
            room=len(violator.outer.numbers),
        )


def steps(position: Position, solution: int | None, budget: Budget) -> Iterator[Step]:
    """The steps from a position to its solution; or if it has none, as far as the rules go."""
    player = Player(position, solution, budget)
    while not player.has_ended:
        yield player.step()


class Player:
    """A model of a good player, who makes one deduction at a time. The queens must not clash."""

    def __init__(self, start: Position, solution: int | None, budget: Budget) -> None:
        self._start, self._units = start, start.units
        self._solution, self._budget = solution, budget
        self._open = start.open_cells()
        self._queens = self._units.bits(start.queens)
        self._trials = simplest.Trials(self._units, budget)
        self.has_ended = False

    def step(self) -> Step:
        """Make the next deduction, and return it as a step."""
        self._budget.check()
        if self._queens.bit_count() == self._units.side:
            self.has_ended = True
            return Step("note", Note("deduction.done"))
        found = simplest.deduction(self._units, self._open, self._queens)
        found = found or self._trials.shortest(self._open, self._queens)
        if found is None:
            return self._beyond_the_rules()
        sentence = self._in_words(found)
        if found.rule is Rule.DEAD_END:
            self.has_ended = True
            return Step("mark", sentence, marks=sentence.cells)
        if found.rule is Rule.LAST_CELL:
            others = found.about.inner.cells(self._units) & ~found.cause
            return overlaid(self._placing(sentence, found.cause), shaded=self._units.named(others))
        return self._crossing(sentence, found)

    def _beyond_the_rules(self) -> Step:
        if self._solution is None:
            self.has_ended = True
            return Step("note", Note("deduction.searched.none"))
        queen = self._units.most_constrained(self._open) & self._solution
        solutions = search.solutions(self._units, self._open, self._budget)
        has_others = any(found != self._solution for found in solutions)
        key = "deduction.chosen" if has_others else "deduction.searched"
        return self._placing(Note(key, self._units.named(queen)), queen)

    def _placing(self, sentence: Note, queen: int) -> Step:
        out = self._units.peers[queen.bit_length() - 1] & self._open
        self._open ^= out
        self._queens |= queen
        changes = ((self._units.named(queen)[0], QUEEN), *self._crosses(out))
        return Step("place", sentence, changes, self._units.named(queen | out))

    def _crossing(self, sentence: Note, found: Deduction) -> Step:
        self._open ^= found.out
        cause = found.cause
        if found.chain:  # its queens, and the units that they leave no room
            cause = found.about.inner.cells(self._units) & self._open
            cause |= sum(link.cause for link in found.chain if link.rule is Rule.LAST_CELL)
        facts = tuple(map(self._supposed, found.chain))
        marked = self._units.named(cause | found.out)
        step = Step("mark", sentence, self._crosses(found.out), marked, facts)
        return overlaid(step, shaded=self._units.named(cause & ~found.out))

    def _crosses(self, cells: int) -> tuple[tuple[Cell, Content], ...]:
        return tuple((cell, CROSS) for cell in self._units.named(cells))

    def _in_words(self, found: Deduction) -> Note:
        in_words, (inner, outer) = self._start.in_words, found.about
        out = self._units.named(found.out)
        match found.rule:
            case Rule.DEAD_END:
                return self._start.dead_end(found.about, found.cause)
            case Rule.LAST_CELL:
                queen = self._units.named(found.cause)
                return Note("deduction.last-cell", queen, unit=in_words(inner))
            case Rule.TRIAL:
                return Note("deduction.trial", out)
            case Rule.BLOCKERS:
                key = "deduction.blocker" if len(out) == 1 else "deduction.blockers"
                return Note(key, out, unit=in_words(inner), names=with_and(out))
            case Rule.WITHIN:
                return Note("deduction.within", out, inner=in_words(inner), outer=in_words(outer))

    def _supposed(self, link: Deduction) -> Note:
        """The sentence for a deduction within a trial, which names cells but draws no crosses."""
        in_words, (inner, outer) = self._start.in_words, link.about
        unit, out = in_words(inner), with_and(self._units.named(link.out))
        match link.rule:
            case Rule.LAST_CELL:
                return Note("supposed.last-cell", self._units.named(link.cause), unit=unit)
            case Rule.BLOCKERS:
                return Note("supposed.blockers", unit=unit, names=out)
            case Rule.WITHIN:
                return Note("supposed.within", inner=unit, outer=in_words(outer), names=out)
            case _ if outer.numbers:
                return Note("supposed.crowded", inner=unit, outer=in_words(outer))
            case _:
                return Note("supposed.shut", unit=unit)
