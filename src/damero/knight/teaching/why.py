"""`--why` for a tour: argue by forced moves, and blame an end, a played move or some clues."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from damero.knight import rules
from damero.knight.clues import working
from damero.knight.problem import Problem
from damero.knight.solvers import reasons
from damero.knight.teaching import audit
from damero.knight.teaching.reasoner import TourReasoner
from damero.model import limits
from damero.model.argument import Branching
from damero.model.board import free_cells
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Faults, Note
from damero.model.steps import KNIGHT, Content, Step
from damero.solving.arguing import Reasoner
from damero.solving.explaining import Blame, Explainer

_LEAST_ARGUED_CELLS = 2


class TourExplainer(Explainer[Problem]):
    def contents(self) -> Mapping[Cell, Content]:
        played = self.problem.played
        shown: dict[Cell, Content] = {cell: number for number, cell in enumerate(played, 1)}
        return shown | dict.fromkeys(played[-1:], KNIGHT)

    def reasoner(self) -> TourReasoner | None:
        """The reasoner by forced moves, unless a theorem of the whole board argues better."""
        problem, board = self.problem, self.problem.board
        if max(board.rows, board.cols) > limits.STEPS_SIDE.most:
            return None
        if free_cells(board) < _LEAST_ARGUED_CELLS or rules.played_fault(problem):
            return None
        is_by_search = reasons.is_schwenks_exception(problem) and not reasons.against_both_ends(
            problem
        )
        if reasons.at_a_glance(problem) and not is_by_search:
            return None
        return TourReasoner(problem)

    def audit(self, tree: Branching) -> Faults:
        problem = self.problem
        ends = None if problem.is_cycle else problem.ends
        return audit.faults(problem.board, ends, problem.played, tree)

    def told(self, reasoner: Reasoner[Any], tree: Branching) -> tuple[Step, ...]:
        """The first step has the key to the signs on the board."""
        start, *rest = super().told(reasoner, tree)
        key = Note("why-knight.key" if tree.size else "why-knight.key.short")
        return start._replace(facts=(key,)), *rest

    def pins(self) -> Sequence[Cell]:
        return self.problem.chosen

    def keeping(self, pins: list[int]) -> Problem:
        problem = self.problem
        named = [name for name in ("start", "end") if getattr(problem, name) is not None]
        ends = {named[place]: problem.chosen[place] for place in pins}
        return Problem(problem.board, problem.closed, ends.get("start"), ends.get("end"))

    def suspects(self) -> Collection[Cell]:
        return ()

    def blames(self, budget: Budget) -> Iterator[Blame]:
        """Blame the ends, or bisect the played moves for the first that leaves no tour."""
        problem, played = self.problem, self.problem.played
        if len(played) < 2:
            yield from super().blames(budget)
            return
        alive, dead = -1, len(played)  # numbers of cells played
        while dead - alive > 1:
            core = played[dead - 1 : dead]
            yield Blame(core, Note("blame.move.unfinished", core, number=dead))
            middle = (alive + dead) // 2
            is_dead = self.is_impossible(self._after(middle), budget)
            if is_dead is None:
                return
            alive, dead = (alive, middle) if is_dead else (middle, dead)
        if dead == 0 and problem.end is not None:
            # With no start at all it is impossible, so it is the end's fault or nobody's.
            yield from TourExplainer(self._after(0), self.refutation, self._solve).blames(budget)
        elif dead == 0:
            yield Blame((), Note("blame.move.none"))
        elif alive == 0:
            yield Blame(played[:1], Note("blame.move.start", played[:1]))
        else:
            note = Note("blame.move", played[alive - 1 : dead], number=alive)
            yield Blame(played[alive - 1 : alive], note)

    def _after(self, cells: int) -> Problem:
        """The problem with only so many cells played."""
        start = self.problem.start if cells else None
        return replace(self.problem, start=start, played=self.problem.played[:cells])


class CluesExplainer(Explainer[Problem]):
    """The explanation for a grid of clues: a person's deductions, and the clues to blame."""

    def contents(self) -> Mapping[Cell, Content]:
        return dict(self.problem.numbered())

    def argument(self, budget: Budget) -> tuple[Step, ...] | Note:
        if not self.refutation.is_terse:
            return super().argument(budget)
        steps = tuple(working.steps(self.problem, None, False, budget))
        return steps if steps[-1].action == "mark" else Note("too-long.clues")

    def pins(self) -> Sequence[Cell]:
        return [cell for cell, _ in self.problem.numbered()]

    def keeping(self, pins: list[int]) -> Problem:
        numbered = self.problem.numbered()
        return Problem(
            self.problem.board, self.problem.closed, clues=tuple(numbered[at] for at in pins)
        )
