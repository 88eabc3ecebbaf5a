"""A complete search that writes a DRUP proof of the exported formula as it goes.

Each *lemma* holds for the queens that have been guessed so far, and so starts with "not all of
these". Unit propagation must be able to see it, given the formula and the lemmas before it.
"""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.model.notes import Note
from damero.regions.solvers.formula import variables_of
from damero.solving.cnf import NoProof
from damero.solving.deduction import levels, matching
from damero.solving.deduction.matching import HallSet
from damero.solving.deduction.units import Units, members

_MOST_PIGEONHOLE_LEMMAS = 300_000  # their number doubles with each unit of a Hall violator


def lemmas(units: Units, open_cells: int, budget: Budget) -> Iterator[bytes]:
    """The lines of a proof that these cells hold no solution. They must really hold none."""
    return (line.encode() for line in _Prover(units, budget).refuted(open_cells, ""))


class _Prover:
    def __init__(self, units: Units, budget: Budget) -> None:
        self._units, self._budget = units, budget

    def refuted(self, open_cells: int, guesses: str) -> Iterator[str]:
        """Lemmas, of which the last is "not all of the guesses"."""
        units = self._units
        while not (violator := matching.empty_unit(units, open_cells)):
            self._budget.check()
            if out := self._blockers(open_cells):
                yield from (f"{guesses}-{variable} 0\n" for variable in variables_of(out))
                open_cells ^= out
                continue
            if violator := matching.smallest_violator(units, open_cells):
                break
            cell = next(members(units.most_constrained(open_cells)))
            yield from self.refuted(open_cells & ~units.peers[cell], f"{guesses}-{cell + 1} ")
            open_cells ^= 1 << cell
        yield from self._pigeonhole(violator, open_cells, guesses)

    def _blockers(self, open_cells: int) -> int:
        """The blockers of the first unit that has any. A queen on one falsifies its clause."""
        units = self._units
        found = (levels.blockers(units, unit & open_cells, open_cells) for unit in units.every)
        return next(filter(None, found), 0)

    def _pigeonhole(self, violator: HallSet, open_cells: int, guesses: str) -> Iterator[str]:
        """Refute a Hall violator: assign its inner units one by one, in every possible way.

        For each set of outer units that are taken, the lemma is that one of the inner units that
        are still waiting has its queen there too.
        """
        inner, outer = (
            [self._units.of_kind[kind][number] & open_cells for number in numbers]
            for kind, numbers in violator
        )
        proved: set[tuple[int, int]] = set()
        written = 0

        def assign(turn: int, taken: int) -> Iterator[str]:
            nonlocal written
            self._budget.check()
            waiting = variables_of(sum(inner[turn:]) & taken)
            lemma = guesses + "".join(f"{variable} " for variable in waiting)
            for hole in outer:
                cells = inner[turn] & hole & ~taken
                if cells and (turn + 1, taken | hole) not in proved:
                    yield from assign(turn + 1, taken | hole)
                yield from (f"{lemma}-{variable} 0\n" for variable in variables_of(cells))
                written += cells.bit_count()
            if written > _MOST_PIGEONHOLE_LEMMAS:
                # It is a pigeonhole problem, and DRUP has no short proof of a large one.
                raise NoProof(Note("no-proof.counting"))
            proved.add((turn, taken))
            yield f"{lemma}0\n"

        return assign(0, 0)
