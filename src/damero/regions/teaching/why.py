"""`--why` for regions: argue by units, and blame the pinned queens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from damero.model.argument import Branching
from damero.model.board import Board
from damero.model.cell import Cell, as_cells
from damero.model.notes import Faults
from damero.model.outcome import THEOREM
from damero.model.steps import Content
from damero.regions.problem import Problem
from damero.regions.teaching import audit
from damero.regions.teaching.reasoner import RegionsReasoner
from damero.solving.explaining import Explainer


class RegionsExplainer(Explainer[Problem]):
    def contents(self) -> Mapping[Cell, Content]:
        return self.problem.position().contents()

    def reasoner(self) -> RegionsReasoner | None:
        return None if self.refutation.method == THEOREM else RegionsReasoner(self.problem)

    def audit(self, tree: Branching) -> Faults:
        return audit.faults(self.problem.regions.numbers, self.problem.board, tree)

    def pins(self) -> Sequence[Cell]:
        return as_cells(self.problem.board.pins)

    def keeping(self, pins: list[int]) -> Problem:
        board = self.problem.board
        fewer = Board(board.rows, blocked=board.blocked, pins=board.pins[pins])
        return replace(self.problem, board=fewer)
