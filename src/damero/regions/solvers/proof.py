"""A complete search that writes a DRUP proof of the exported formula as it goes.

Each *lemma* holds for the queens that have been guessed so far, and so starts with "not all of
these". Unit propagation must be able to see it, given the formula and the lemmas before it.
"""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.regions.solvers import levels, matching
from damero.regions.solvers.formula import variables_of
from damero.regions.solvers.matching import Enclosure
from damero.regions.units import Units, members

_MOST_CROWD_LEMMAS = 300_000  # they double with each unit more in a crowd


class CrowdTooLarge(Exception):
    """DRUP has no short proof that some units lie within too few."""


def lemmas(units: Units, open_cells: int, budget: Budget) -> Iterator[bytes]:
    """The proof that there is no solution among these cells, where there is none."""
    return (line.encode() for line in _Prover(units, budget).refuted(open_cells, ""))


class _Prover:
    def __init__(self, units: Units, budget: Budget) -> None:
        self._units, self._budget = units, budget

    def refuted(self, open_cells: int, guesses: str) -> Iterator[str]:
        """Lemmas, of which the last is "not all of the guesses"."""
        units = self._units
        while not (crowd := matching.shut_unit(units, open_cells)):
            self._budget.check()
            if out := self._blockers(open_cells):
                yield from (f"{guesses}-{variable} 0\n" for variable in variables_of(out))
                open_cells ^= out
                continue
            if crowd := matching.least_crowd(units, open_cells):
                break
            cell = next(members(units.tightest(open_cells)))
            yield from self.refuted(open_cells & ~units.rivals[cell], f"{guesses}-{cell + 1} ")
            open_cells ^= 1 << cell
        yield from self._crowded(crowd, open_cells, guesses)

    def _blockers(self, open_cells: int) -> int:
        """Those of the first unit that has any. A queen on one leaves that unit's clause false."""
        units = self._units
        found = (levels.blockers(units, unit & open_cells, open_cells) for unit in units.every)
        return next(filter(None, found), 0)

    def _crowded(self, crowd: Enclosure, open_cells: int, guesses: str) -> Iterator[str]:
        """Seat the inner units one by one, and show that each way leaves the others no room.

        For each set of outer units that are taken, the lemma is that one of the inner units that
        are still waiting has its queen there too.
        """
        inner, outer = (
            [self._units.of_kind[kind][number] & open_cells for number in numbers]
            for kind, numbers in crowd
        )
        proved: set[tuple[int, int]] = set()
        written = 0

        def seat(turn: int, taken: int) -> Iterator[str]:
            nonlocal written
            self._budget.check()
            waiting = variables_of(sum(inner[turn:]) & taken)
            lemma = guesses + "".join(f"{variable} " for variable in waiting)
            for room in outer:
                seats = inner[turn] & room & ~taken
                if seats and (turn + 1, taken | room) not in proved:
                    yield from seat(turn + 1, taken | room)
                yield from (f"{lemma}-{variable} 0\n" for variable in variables_of(seats))
                written += seats.bit_count()
            if written > _MOST_CROWD_LEMMAS:
                raise CrowdTooLarge
            proved.add((turn, taken))
            yield f"{lemma}0\n"

        return seat(0, 0)
