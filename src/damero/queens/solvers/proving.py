"""Which impossible problems have a proof to write, and why the others do not."""

from collections.abc import Iterator

from damero.backends.rng import shuffled
from damero.model import limits
from damero.model.budget import Budget
from damero.model.notes import Note
from damero.model.outcome import THEOREM, Refutation
from damero.queens import rules
from damero.queens.problem import Problem
from damero.queens.solvers import proof, search
from damero.queens.solvers.area import OpenArea
from damero.solving.cnf import NoProof

_NODES_FOR_A_COUNT = 200_000  # a small counting argument can still be spelt out case by case


def chunks(problem: Problem, refutation: Refutation, budget: Budget) -> Iterator[bytes]:
    """The proof of an impossible problem. It raises `NoProof` if there is none to write."""
    board, wanted = problem.board, problem.wanted
    if max(board.rows, board.cols) > limits.EXPORTED_SIDE.most:
        raise NoProof(Note("no-proof.large"))
    if rules.faults_so_far(board, board.pins).total:  # which propagation sees at once
        yield proof.EMPTY_CLAUSE
        return
    if wanted > min(board.rows, board.cols):
        raise NoProof(Note("no-proof.counting"))
    if wanted not in (board.rows, board.cols):
        raise NoProof(Note("no-proof.spare-rows"))
    cells = OpenArea.corner(board, board.rows, board.cols).open_cells(search.MOST_CELLS)
    if cells is None:
        raise NoProof(Note("no-proof.large"))
    if not len(cells):
        yield proof.EMPTY_CLAUSE
        return
    nodes = _NODES_FOR_A_COUNT if refutation.method == THEOREM else search.ENDLESS
    try:
        yield from proof.chunks(
            board, shuffled(cells, budget.seed), problem.unpinned, nodes, budget
        )
    except proof.TooLongToProve:
        raise NoProof(Note("no-proof.counting")) from None
