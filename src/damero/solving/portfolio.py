"""A portfolio: several searches take turns, round after round, until one of them decides."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from damero.model.outcome import Outcome

GROWTH = 4  # each round allows so many times the work of the one before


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
