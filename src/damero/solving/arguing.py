"""Find a short argument against a position, and tell it as steps."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from damero.model import limits
from damero.model.argument import Branching, Split
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.steps import Content, Step

S = TypeVar("S", bound=Hashable)
_REVISIT_COST = 0.1  # as a share of a first visit's cost
_WIDTHS = (2, 4, None)  # how many of a position's splits are tried, in one pass after another


class Reasoner(Protocol[S]):
    """A puzzle's way of arguing. Its positions are of any kind that can be hashed."""

    start: S
    nodes_a_second: int  # how many positions it can look at in about a second

    def splits(self, position: S) -> list[Split]:
        """The ways to go on, the one with the fewest cases first."""

    def after(self, position: S, split: Split, case: Any) -> S: ...

    def contents(self, position: S) -> Mapping[Cell, Content]:
        """What the board shows."""

    def finding(self, position: S, split: Split) -> Note:
        """A split in words. Its cells are marked."""

    def premise(self, split: Split, case: Any) -> Note:
        """A case in words, as something that is supposed, or that is forced if it is alone."""


class Argued(NamedTuple):
    tree: Branching | None  # None if it is too long to read
    size: int
    is_size_exact: bool = True  # if not, it is larger still


class _NodeLimitReached(Exception):
    """A pass has reached its limit of nodes."""


def argued(reasoner: Reasoner[S], budget: Budget) -> Argued:
    """Take the fewest cases each time; then seek a shorter argument, within a node limit."""
    search = _ArgumentSearch(reasoner, budget)
    best = None
    with suppress(_NodeLimitReached):
        best = search.by_fewest_cases(reasoner.start, depth=0)
    if best is not None and best.size <= limits.ARGUMENT.most:
        best = search.trimmed(best)
    search.nodes_left = reasoner.nodes_a_second
    with suppress(_NodeLimitReached):
        for width in _WIDTHS:
            most = (
                limits.ARGUMENT.most if best is None else min(best.size - 1, limits.ARGUMENT.most)
            )
            best = search.shortest(width, most) or best
    if best is None:
        return Argued(None, search.cases_met, is_size_exact=False)
    if best.size > limits.ARGUMENT.most:
        return Argued(None, best.size)
    return Argued(search.trimmed(best), best.size)


class _ArgumentSearch(Generic[S]):
    def __init__(self, reasoner: Reasoner[S], budget: Budget) -> None:
        self._reasoner = reasoner
        self._budget = budget
        self._splits: dict[S, list[Split]] = {}
        # What this pass knows of each position: its shortest tree, or a size that it is over.
        self._shortest: dict[S, Branching] = {}
        self._over: dict[S, int] = {}
        self.nodes_left: float = reasoner.nodes_a_second
        self.cases_met = 0

    def _expand(self, position: S) -> list[Split]:
        self._budget.check()
        is_new = position not in self._splits
        self.nodes_left -= 1 if is_new else _REVISIT_COST
        if self.nodes_left < 0:
            raise _NodeLimitReached
        if is_new:
            self._splits[position] = self._reasoner.splits(position)
        return self._splits[position]

    def by_fewest_cases(self, position: S, depth: int) -> Branching:
        if depth > limits.ARGUMENT.most:
            raise _NodeLimitReached
        split = self._expand(position)[0]
        branches = []
        for case in split.cases:
            self.cases_met += 1
            after = self._reasoner.after(position, split, case)
            branches.append(self.by_fewest_cases(after, depth + 1))
        return Branching.of(split, branches)

    def shortest(self, width: int | None, most: int) -> Branching | None:
        """The shortest tree of at most so many cases, from each position's first few splits."""
        self._shortest, self._over = {}, {}
        return self._within(self._reasoner.start, width, most)

    def _within(self, position: S, width: int | None, most: int) -> Branching | None:
        if position in self._shortest:
            known = self._shortest[position]
            return known if known.size <= most else None
        if most <= self._over.get(position, -1):
            return None
        best, room = None, most
        for split in self._expand(position)[:width]:
            if len(split.cases) > room:
                break
            if tree := self._by_split(position, split, width, room):
                best, room = tree, tree.size - 1
        if best is None:
            self._over[position] = most
        else:
            self._shortest[position] = best
        return best

    def _by_split(
        self, position: S, split: Split, width: int | None, most: int
    ) -> Branching | None:
        room = most - len(split.cases)
        branches = []
        for case in split.cases:
            branch = self._within(self._reasoner.after(position, split, case), width, room)
            if branch is None:
                return None
            branches.append(branch)
            room -= branch.size
        return Branching.of(split, branches)

    def trimmed(self, tree: Branching) -> Branching:
        """The tree without the forced steps that nothing after them needs, within a node limit."""
        self.nodes_left = self._reasoner.nodes_a_second
        return self._trimmed(self._reasoner.start, tree)

    def _trimmed(self, position: S, tree: Branching) -> Branching:
        branches = []
        for case, branch in tree.each_case():
            branches.append(self._trimmed(self._reasoner.after(position, tree.split, case), branch))
        if len(branches) == 1:
            with suppress(_NodeLimitReached):
                if without := self._replayed(position, branches[0]):
                    return without
        return Branching.of(tree.split, branches)

    def _replayed(self, position: S, tree: Branching) -> Branching | None:
        """The same argument in another position, if it holds there."""
        by_case = dict(tree.each_case())
        for split in self._expand(position):
            if split.topic == tree.split.topic and by_case.keys() >= set(split.cases):
                branches = []
                for case in split.cases:
                    after = self._reasoner.after(position, split, case)
                    if (branch := self._replayed(after, by_case[case])) is None:
                        return None
                    branches.append(branch)
                return Branching.of(split, branches)
        return None


def opening(contents: Mapping[Cell, Content]) -> Step:
    return Step("note", Note("why-step.start"), tuple(contents.items()))


def told(reasoner: Reasoner[S], tree: Branching) -> Iterator[Step]:
    """The position, the first thing to see in it, and then one step for each case."""
    whole = shown = reasoner.contents(reasoner.start)
    yield opening(whole)
    first = reasoner.finding(reasoner.start, tree.split)
    yield Step("mark", Note("why-step", first.cells, finding=first), marks=first.cells)
    for position, note in _cases(reasoner, reasoner.start, tree):
        contents = reasoner.contents(position)
        changes = _changes(shown, contents)
        is_added_to = any(content is not None for _, content in changes)
        yield Step("place" if is_added_to else "mark", note, changes, note.cells)
        shown = contents
    if tree.size > 0:
        yield Step("note", Note("why-step.end"), _changes(shown, whole))


def _cases(reasoner: Reasoner[S], position: S, tree: Branching) -> Iterator[tuple[S, Note]]:
    for number, (case, branch) in enumerate(tree.each_case()):
        after = reasoner.after(position, tree.split, case)
        premise, finding = reasoner.premise(tree.split, case), reasoner.finding(after, branch.split)
        key = "why-step.case" if number == 0 else "why-step.next-case"
        yield after, Note(key, finding.cells, premise=premise, finding=finding)
        yield from _cases(reasoner, after, branch)


def _changes(
    before: Mapping[Cell, Content], after: Mapping[Cell, Content]
) -> tuple[tuple[Cell, Content | None], ...]:
    cells = [*(cell for cell in before if cell not in after), *after]
    return tuple((cell, after.get(cell)) for cell in cells if before.get(cell) != after.get(cell))


def too_long(found: Argued) -> Note:
    return Note("too-long" if found.is_size_exact else "too-long.at-least", size=found.size)
