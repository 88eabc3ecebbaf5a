"""The two parts of an explanation, for a position that has been found impossible."""

from typing import NamedTuple

from damero.model.argument import Explanation
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Cell, as_cells
from damero.model.outcome import Refutation, certify
from damero.model.steps import Step
from damero.regions.solvers import portfolio
from damero.regions.solvers.portfolio import RegionsPosition
from damero.regions.teaching import audit, working
from damero.regions.teaching.reasoner import RegionsReasoner
from damero.solving import arguing, blaming


class RegionsExplainer(NamedTuple):
    position: RegionsPosition

    def argue(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        regions, board = self.position
        reason, method = refutation
        if method == "theorem":  # then the reason is the whole argument
            opening = arguing.opening(working.contents(self.position))
            explanation.steps = opening, Step("mark", reason, marks=reason.cells)
            return
        reasoner = RegionsReasoner(self.position)
        found = arguing.argued(reasoner, budget)
        if found.tree:
            certify(audit.faults(regions.numbers, board, found.tree))
            explanation.steps = tuple(arguing.told(reasoner, found.tree))
        else:
            explanation.remarks.append(arguing.too_long(found))

    def blame(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        regions, board = self.position

        def decide(pins: list[Cell], trial: Budget) -> int | Refutation:
            fewer = Board(regions.side, blocked=board.blocked, pins=pins)
            return portfolio.decide(RegionsPosition(regions, fewer), trial)

        pins = as_cells(board.pins)
        blaming.blame(pins, lambda pin: pin, decide, refutation.reason.cells, explanation, budget)
