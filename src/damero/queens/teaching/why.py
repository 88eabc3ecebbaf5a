"""The two parts of an explanation, for a position that has been found impossible."""

from typing import NamedTuple

from damero.backends.rng import shuffled
from damero.model.argument import Explanation
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Cell, as_cells
from damero.model.outcome import Outcome, Refutation, certify
from damero.model.steps import QUEEN, Step
from damero.queens.solvers import portfolio, search
from damero.queens.solvers.area import OpenArea
from damero.queens.teaching import audit
from damero.queens.teaching.reasoner import QueensReasoner
from damero.solving import arguing, blaming

_MOST_ARGUED_SIDE, _MOST_ARGUED_CELLS = 1000, 5000  # open ones
_MOST_SHOWN_PINS = 1000


class QueensExplainer(NamedTuple):
    board: Board
    wanted: int

    def argue(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        board, wanted = self
        reason, method = refutation
        if method == "theorem":  # then the reason is the whole argument
            pins = dict.fromkeys(as_cells(board.pins[:_MOST_SHOWN_PINS]), QUEEN)
            explanation.steps = arguing.opening(pins), Step("mark", reason, marks=reason.cells)
            return
        cells = OpenArea.of(board, wanted).open_cells(search.MOST_CELLS)
        assert cells is not None  # a complete search has had them
        found = arguing.Argued(None, 0, is_size_exact=False)
        if len(cells) <= _MOST_ARGUED_CELLS and max(board.rows, board.cols) <= _MOST_ARGUED_SIDE:
            reasoner = QueensReasoner(board, wanted, cells)
            found = arguing.argued(reasoner, budget)
            if found.tree:
                certify(audit.faults(board, wanted, found.tree))
                explanation.steps = tuple(arguing.told(reasoner, found.tree))
                return
        if not found.is_size_exact and method == "search":
            complete = search.Search(shuffled(cells, 0), wanted - len(board.pins))
            complete.advance(1, search.ENDLESS, budget)
            found = arguing.Argued(None, complete.queens_tried)
        explanation.remarks.append(arguing.too_long(found))

    def blame(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        board, wanted = self

        def decide(pins: list[Cell], trial: Budget) -> Outcome:
            fewer = Board(board.rows, board.cols, blocked=board.blocked, pins=pins)
            return portfolio.place(fewer, wanted, random=False, seed=0, budget=trial)

        pins = as_cells(board.pins)
        blaming.blame(pins, lambda pin: pin, decide, refutation.reason.cells, explanation, budget)
