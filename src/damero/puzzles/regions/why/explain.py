"""The two parts of an explanation, for a position that has been found impossible."""

from typing import NamedTuple

from damero.core.argument import Explanation
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Cell, as_cells
from damero.core.outcome import Refutation, certify
from damero.core.steps import Step
from damero.engines import arguing, blaming
from damero.puzzles.regions import place, working
from damero.puzzles.regions.place import RegionsPosition
from damero.puzzles.regions.why import audit
from damero.puzzles.regions.why.reasoner import RegionsReasoner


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
            return place.decide(RegionsPosition(regions, fewer), trial)

        pins = as_cells(board.pins)
        blaming.blame(pins, lambda pin: pin, decide, refutation.reason.cells, explanation, budget)
