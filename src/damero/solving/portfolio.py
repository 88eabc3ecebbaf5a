"""A portfolio: several searches take turns, round after round, until one of them decides."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.outcome import Outcome

GROWTH = 4  # each round allows so many times the work of the one before
_BATCH_NODES = 10**6  # of a search, after which a batch is handed over though it is not full


class Round(NamedTuple):
    number: int  # from 0

    @property
    def effort(self) -> int:
        """The work that a strategy may do now, as a multiple of what it did in the first round."""
        return int(GROWTH**self.number)


# One search. It gives None if it sits the round out, or has used its effort without deciding.
Strategy: TypeAlias = Callable[[Round], Outcome | None]


def take_turns(strategies: Sequence[Strategy]) -> Outcome:
    """Try the strategies in order, round after round, until one gives a solution or a refutation.

    Rounds are measured in work rather than time, so that a seed fixes the answer. They never run
    out: a strategy ends an undecided search by raising `OutOfTime`.
    """
    this_round = Round(0)
    while True:
        for strategy in strategies:
            outcome = strategy(this_round)
            if outcome is not None:
                return outcome
        this_round = Round(this_round.number + 1)


class Resumable(Protocol):
    """A complete search that can pause, and go on from where it was."""

    @property
    def exhausted(self) -> bool: ...

    def advance(self, enough: int, nodes: int, budget: Budget, /) -> Array:
        """The next solutions, until there are `enough` or so many nodes have been tried."""


def in_batches(search: Resumable, largest: int, budget: Budget) -> Iterator[Array]:
    """Every solution, in stacks that start at one so that the first come at once, and then grow.

    A stack may be empty, since the search hands over what it has from time to time.
    """
    size = 1
    while not search.exhausted:
        yield search.advance(size, _BATCH_NODES, budget)
        size = min(GROWTH * size, max(1, largest))
