"""`--why` for queens: argue by rows and columns, and blame the pinned queens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from damero.backends.rng import shuffled
from damero.model.argument import Branching
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note
from damero.model.outcome import THEOREM
from damero.model.steps import QUEEN, Content
from damero.queens.problem import Problem
from damero.queens.solvers import search
from damero.queens.solvers.area import OpenArea
from damero.queens.teaching import audit
from damero.queens.teaching.reasoner import QueensReasoner
from damero.solving.arguing import Argued
from damero.solving.explaining import Explainer

_MOST_ARGUED_SIDE, _MOST_ARGUED_CELLS = 1000, 5000  # open cells
_MOST_SHOWN_PINS = 1000


class QueensExplainer(Explainer[Problem]):
    def contents(self) -> Mapping[Cell, Content]:
        return dict.fromkeys(as_cells(self.problem.board.pins[:_MOST_SHOWN_PINS]), QUEEN)

    @cached_property
    def _open_cells(self) -> Array:
        cells = OpenArea.of(self.problem.board, self.problem.wanted).open_cells(search.MOST_CELLS)
        assert cells is not None  # the complete search has listed them already
        return cells

    def reasoner(self) -> QueensReasoner | None:
        board = self.problem.board
        if self.refutation.method == THEOREM or max(board.rows, board.cols) > _MOST_ARGUED_SIDE:
            return None
        if len(self._open_cells) > _MOST_ARGUED_CELLS:
            return None
        return QueensReasoner(board, self.problem.wanted, self._open_cells)

    def audit(self, tree: Branching) -> Faults:
        return audit.faults(self.problem.board, self.problem.wanted, tree)

    def too_long(self, found: Argued | None, budget: Budget) -> Note:
        """The argument's size in words, from the complete search if the reasoner gave up."""
        found = found or Argued(None, 0, is_size_exact=False)
        if not found.is_size_exact and self.refutation.method == "search":
            complete = search.Search(shuffled(self._open_cells, 0), self.problem.unpinned)
            complete.advance(1, search.ENDLESS, budget)
            found = Argued(None, complete.queens_tried)
        return super().too_long(found, budget)

    def pins(self) -> Sequence[Cell]:
        return as_cells(self.problem.board.pins)

    def keeping(self, pins: list[int]) -> Problem:
        board = self.problem.board
        fewer = Board(board.rows, board.cols, blocked=board.blocked, pins=board.pins[pins])
        return replace(self.problem, board=fewer)
