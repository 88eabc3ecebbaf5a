"""The two parts of an explanation, for a tour that has been found impossible."""

from typing import NamedTuple

from damero.knight.problem import TourRequest
from damero.knight.solvers import played as playing
from damero.knight.solvers import portfolio, reasons
from damero.knight.teaching import audit
from damero.knight.teaching.reasoner import TourReasoner
from damero.model import limits
from damero.model.argument import Explanation
from damero.model.board import Board, free_cells
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Note, key_of
from damero.model.outcome import Outcome, Refutation, certify
from damero.model.steps import KNIGHT, Content, Step
from damero.solving import arguing, blaming

_LEAST_ARGUED_CELLS = 2


class TourExplainer(NamedTuple):
    board: Board
    request: TourRequest
    played: playing.Played

    def argue(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        board, request, played = self
        reason, method = refutation
        found = None
        if self._is_worth_arguing():
            reasoner = TourReasoner(board, request, played)
            found = arguing.argued(reasoner, budget)
            if found.tree:
                ends = None if request.is_cycle else request.ends
                certify(audit.faults(board, ends, played, found.tree))
                start, *rest = arguing.told(reasoner, found.tree)
                key = Note("why-knight.key" if found.size else "why-knight.key.short")
                explanation.steps = start._replace(facts=(key,)), *rest
                return
        says_only_no_way_on = key_of(reason).startswith("no-tour.played")
        if method == "theorem" and not says_only_no_way_on:
            shown: dict[Cell, Content] = {cell: number for number, cell in enumerate(played, 1)}
            if played:
                shown[played[-1]] = KNIGHT
            explanation.steps = arguing.opening(shown), Step("mark", reason, marks=reason.cells)
        elif found is None:
            explanation.remarks.append(Note("too-long.board", most=limits.STEPS_SIDE.most))
        else:
            explanation.remarks.append(arguing.too_long(found))

    def _is_worth_arguing(self) -> bool:
        """Where a theorem of the whole board gives the reason, that is the best argument."""
        board, request, played = self
        if max(board.rows, board.cols) > limits.STEPS_SIDE.most:
            return False
        if free_cells(board) < _LEAST_ARGUED_CELLS or playing.fault_of(board, request, played):
            return False
        theorem = reasons.at_a_glance(board, request)
        return theorem is None or theorem.code == "schwenk"

    def blame(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        if len(self.played) > 1:
            self._blame_a_move(explanation, budget)
        else:
            self._blame_the_ends(explanation, budget)

    def _blame_the_ends(self, explanation: Explanation, budget: Budget) -> None:
        board, request, _ = self

        def decide(chosen: list[tuple[str, Cell]], trial: Budget) -> Outcome:
            fewer = TourRequest(request.closed, dict(chosen).get("start"), dict(chosen).get("end"))
            return portfolio.tour(board, fewer, random=False, seed=0, budget=trial)

        named = (("start", request.start), ("end", request.end))
        pins = [(name, cell) for name, cell in named if cell is not None]
        blaming.blame(pins, lambda pin: pin[1], decide, (), explanation, budget)

    def _blame_a_move(self, explanation: Explanation, budget: Budget) -> None:
        """Halve the moves until one that can be finished stands next to one that cannot."""
        board, request, played = self

        def is_dead_after(count: int) -> bool | None:
            shorter = request if count else request._replace(start=None)
            return blaming.is_refuted(
                lambda trial: playing.finish(board, shorter, played[:count], False, 0, trial),
                budget,
            )

        alive, dead = -1, len(played)  # numbers of cells played
        while dead - alive > 1:
            explanation.core = played[dead - 1 : dead]
            explanation.blame = Note("blame.move.unfinished", explanation.core, number=dead)
            middle = (alive + dead) // 2
            is_dead = is_dead_after(middle)
            if is_dead is None:
                return
            alive, dead = (alive, middle) if is_dead else (middle, dead)
        if dead == 0 and request.end is not None:
            # With no start at all it is impossible, so it is the end's fault or nobody's.
            self._replace(request=request._replace(start=None))._blame_the_ends(explanation, budget)
        elif dead == 0:
            explanation.core, explanation.blame = (), Note("blame.move.none")
        elif alive == 0:
            explanation.core, explanation.blame = played[:1], Note("blame.move.start", played[:1])
        else:
            explanation.core = played[alive - 1 : alive]
            explanation.blame = Note("blame.move", played[alive - 1 : dead], number=alive)
