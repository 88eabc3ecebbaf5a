"""A tour, as a circuit for the exact solver."""

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.solver import Model
from damero.puzzles.knight.graph import strides
from damero.puzzles.knight.request import TourRequest

MOST_CELLS = 5000  # beyond this the model alone takes seconds, and the solver gets nowhere


def solve(
    free: Array, moves: Array, request: TourRequest, seed: int, effort: float, budget: Budget
) -> tuple[bool, Array | None]:
    """Whether it is decided, and the tour's cells in order if there is one."""
    places, cols = np.flatnonzero(free).tolist(), free.shape[1]
    node, hub = {place: number for number, place in enumerate(places)}, len(places)
    arcs = [
        (node[place], node[place + stride])
        for place in places
        for direction, stride in enumerate(strides(cols).tolist())
        if moves.flat[place] >> direction & 1
    ]
    firsts, lasts = ([node[c.row * cols + c.col]] if c else range(hub) for c in request[1:])
    if not request.is_cycle:  # a path is a circuit through one more node
        arcs += [(hub, first) for first in firsts] + [(last, hub) for last in lasts]
    model = Model()
    ruling = model.solve(model.circuit(arcs), budget, seed, effort)
    if not ruling.values:
        return ruling.decided, None
    following = dict(arc for arc, used in zip(arcs, ruling.values, strict=True) if used)
    order = [following.get(hub, firsts[0])]
    while len(order) < len(places):
        order.append(following[order[-1]])
    return True, np.argwhere(free)[order]
