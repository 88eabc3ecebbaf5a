"""`--why`: argue that a problem is impossible, and find the pins that are to blame."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from damero.backends.workers import within
from damero.model import limits
from damero.model.argument import Branching, Explanation
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.cell import Cell
from damero.model.notes import Faults, Note, with_and
from damero.model.outcome import Refutation, certify
from damero.model.steps import Content, Step, stating
from damero.solving import arguing
from damero.solving.arguing import Argued, Reasoner

P = TypeVar("P")

_TRIAL_SHARE = 1 / 3  # of the time that is left, so that one hard trial does not end the others
_LEAST_TRIAL_SECONDS = 0.5
_NAMED_PINS = 30


class Blame(NamedTuple):
    core: tuple[Cell, ...] = ()
    note: Note | None = None  # the same in words


class Explainer(ABC, Generic[P]):
    """The explanation of one impossible problem. Each puzzle's `teaching/why.py` fills it in."""

    blaming_seconds = math.inf  # the most that the search for a core gets, unless the user says

    def __init__(
        self, problem: P, refutation: Refutation, solve: Callable[[P, Budget], object]
    ) -> None:
        """`solve` gives a `Refutation` for a problem with fewer pins, if that is impossible too."""
        self.problem = problem
        self.refutation = refutation
        self._solve = solve

    @abstractmethod
    def contents(self) -> Mapping[Cell, Content]:
        """What the problem's board shows."""

    def reasoner(self) -> Reasoner[Any] | None:
        """How the problem splits into cases, or None if it is not worth arguing so."""
        return None

    def audit(self, tree: Branching) -> Faults:
        """What is wrong with an argument, by a replay that shares no code with the reasoner."""
        raise NotImplementedError

    @abstractmethod
    def pins(self) -> Sequence[Cell]:
        """The cell of each condition that could be dropped."""

    @abstractmethod
    def keeping(self, pins: list[int]) -> P:
        """The problem with only the pins at these places of that list."""

    def suspects(self) -> Collection[Cell]:
        """The cells whose pins are tried by themselves first: those that the reason names."""
        return self.refutation.reason.cells

    def explain(self, budget: Budget) -> Explanation:
        """As much of the explanation as there is time for."""
        argument: tuple[Step, ...] | Note = Note("no-time-to-argue")
        blame = Blame()
        with timed_by(budget.clock):
            with suppress(OutOfTime):
                argument = self.argument(budget)
            with suppress(OutOfTime):
                is_cut = not budget.strict and self.blaming_seconds < budget.seconds_left()
                allowed = Budget(self.blaming_seconds, budget.threads) if is_cut else budget
                for better in self.blames(allowed):
                    blame = better
        blamed = (blame.note,) if blame.note else ()
        if isinstance(argument, Note):
            return Explanation((), blame.core, (argument, *blamed))
        return Explanation(argument, blame.core, blamed)

    def argument(self, budget: Budget) -> tuple[Step, ...] | Note:
        """The steps of an argument by cases, or else of the reason; or why there are none."""
        reasoner = self.reasoner()
        found = None if reasoner is None else arguing.argued(reasoner, budget)
        if reasoner is not None and found is not None and found.tree:
            certify(self.audit(found.tree))
            return self.told(reasoner, found.tree)
        if not self.refutation.is_terse:  # then the reason is the whole argument
            return arguing.opening(self.contents()), *stating(self.refutation.reason)
        return self.too_long(found, budget)

    def told(self, reasoner: Reasoner[Any], tree: Branching) -> tuple[Step, ...]:
        """An argument that has passed its audit, as steps."""
        return tuple(arguing.told(reasoner, tree))

    def too_long(self, found: Argued | None, budget: Budget) -> Note:
        """Why no argument is shown, given what the search for one found, if there was one."""
        if found is None:
            return Note("too-long.board", most=limits.STEPS_SIDE.most)
        return arguing.too_long(found)

    def blames(self, budget: Budget) -> Iterator[Blame]:
        """Ever smaller sets of pins that are impossible by themselves. The last is minimal.

        Pins are dropped in halves, then in quarters, and so on.
        """
        pins = self.pins()
        kept = list(range(len(pins)))

        def blame(is_minimal: bool) -> Blame:
            core = tuple(dict.fromkeys(pins[place] for place in kept))
            return Blame(core, _in_words(core, len(kept), is_minimal or not kept) if pins else None)

        yield blame(is_minimal=False)
        named = set(self.suspects())
        suspects = [place for place in kept if pins[place] in named]
        if 0 < len(suspects) < len(kept) and self.is_impossible(self.keeping(suspects), budget):
            kept = suspects
            yield blame(is_minimal=False)
        size, is_minimal = len(kept), True
        while size > 0:
            first = 0
            while first < len(kept):
                fewer = kept[:first] + kept[first + size :]
                is_impossible = self.is_impossible(self.keeping(fewer), budget)
                if is_impossible:
                    kept = fewer
                    yield blame(is_minimal=False)
                else:
                    first += size
                if is_impossible is None and size == 1:
                    is_minimal = False
            size = min(size // 2, len(kept))
        yield blame(is_minimal)

    def is_impossible(self, problem: P, budget: Budget) -> bool | None:
        """Whether a problem is impossible, or None if its share of the time does not decide."""
        budget.check()
        left = budget.seconds_left()
        trial = Budget(min(left, max(_LEAST_TRIAL_SECONDS, _TRIAL_SHARE * left)), budget.threads)
        try:
            return isinstance(within(trial, lambda: self._solve(problem, trial)), Refutation)
        except OutOfTime:
            return None


def _in_words(core: tuple[Cell, ...], pins: int, is_minimal: bool) -> Note:
    if not core:
        return Note("blame.none")
    names: list[object] = [*core[:_NAMED_PINS]]
    if len(core) > _NAMED_PINS:
        names.append(Note("and.more", count=len(core) - _NAMED_PINS))
    if not is_minimal:
        return Note("blame.unfinished", core, names=with_and(names))
    if pins > 1 and len(core) == 1:
        return Note("blame.one-cell", core)
    return Note("blame.one" if len(core) == 1 else "blame", core, names=with_and(names))
