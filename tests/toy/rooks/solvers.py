"""Try every way of giving the rows different columns. It shares no code with the rule."""

from itertools import permutations

from damero.model.cell import among, as_pairs


def placements(problem, budget):
    board = problem.board
    for columns in permutations(range(board.cols), board.rows):
        budget.check()
        rooks = as_pairs(list(enumerate(columns)))
        if among(problem.pins, rooks).all() and not among(rooks, board.blocked).any():
            yield rooks
