"""A tour, as a circuit for the exact solver.

Each free cell is a node and each move an arc. An open tour becomes a circuit through one more node,
the *hub*, which leads to the cells that may be first and is led to by those that may be last.
"""

import numpy as np

from damero.backends.cpsat import Model
from damero.knight.problem import Problem
from damero.knight.solvers import graph
from damero.model.budget import Budget
from damero.model.cell import Array, Cell

MOST_CELLS = 5000  # beyond this the model alone takes seconds, and the solver gets nowhere


def solve(
    free: Array, moves: Array, problem: Problem, seed: int, effort: float, budget: Budget
) -> tuple[bool, Array | None]:
    """Whether the solver decided within `effort` seconds of its own clock, and its tour if any.

    The tour is its cells in order.
    """
    near = graph.neighbours(free, moves)
    node_of = {place: node for node, place in enumerate(near)}
    hub = len(near)

    def candidates(chosen: Cell | None) -> list[int]:
        """The nodes at which an end may lie."""
        if chosen is None:
            return list(node_of.values())
        return [node_of[graph.place_of(chosen, free.shape[1])]]

    arcs = [(node_of[place], node_of[other]) for place in near for other in near[place]]
    if not problem.is_cycle:
        arcs += [(hub, first) for first in candidates(problem.start)]
        arcs += [(last, hub) for last in candidates(problem.end)]
    model = Model()
    ruling = model.solve(model.circuit(arcs), budget, seed, effort)
    if not ruling.values:
        return ruling.decided, None

    following = dict(arc for arc, used in zip(arcs, ruling.values, strict=True) if used)
    order = [candidates(problem.start)[0] if problem.is_cycle else following[hub]]
    while len(order) < len(near):
        order.append(following[order[-1]])
    return True, np.argwhere(free)[order]
