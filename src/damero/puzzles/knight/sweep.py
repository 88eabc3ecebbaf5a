"""The order in which a count retires the cells, and what each turn does to the frontier."""

import numpy as np

from damero.core.cell import Array
from damero.puzzles.knight.frontier import SLOTS, Turn
from damero.puzzles.knight.graph import strides


def turns(free: Array, moves: Array, closed: bool) -> list[Turn] | None:
    """Along the rows or the columns, whichever has the smaller frontier; None if neither fits."""
    ways = list(enumerate(strides(free.shape[1]).tolist()))
    near = {
        cell: [cell + stride for direction, stride in ways if moves.flat[cell] >> direction & 1]
        for cell in np.flatnonzero(free).tolist()
    }
    orders = list(near), sorted(near, key=lambda cell: cell % free.shape[1])
    plans = [plan for order in orders if (plan := _planned(near, order, closed))]
    return min(plans, key=lambda plan: plan[0])[1] if plans else None


def _planned(
    near: dict[int, list[int]], order: list[int], closed: bool
) -> tuple[int, list[Turn]] | None:
    """A measure of the work, and the turns."""
    vacant, slot_of, retired = list(range(SLOTS)), dict[int, int](), set[int]()
    hub = -1 if closed else vacant.pop()
    hub_mask, work, planned = 0 if closed else 1 << 4 * hub, 0, list[Turn]()

    def mask(cells: list[int]) -> int:
        return sum(1 << 4 * slot_of[cell] for cell in cells if cell in slot_of)

    for cell in order:
        new = [c for c in (cell, *near[cell]) if c not in slot_of and c not in retired]
        heir = new.pop() if new and new[-1] != cell else None
        if len(new) > len(vacant):
            return None
        slot_of.update((c, vacant.pop()) for c in new)
        entering, partners = mask(new) | hub_mask * (not planned), mask(near[cell]) | hub_mask
        work += 3 ** len(slot_of)
        may_close, slot = len(retired) + len(slot_of) == len(near), slot_of.pop(cell)
        retired.add(cell)
        if heir is None:
            vacant.append(slot)
        else:
            slot_of[heir] = slot
        ahead = {c: sum(o not in slot_of and o not in retired for o in near[c]) for c in slot_of}
        pressed = [(slot_of[c], mask(near[c]), ahead[c]) for c in slot_of if ahead[c] < 2]
        rows = np.array(pressed or [(slot, 0, 2)], np.int64)
        planned.append(Turn(slot, entering, partners, heir is not None, may_close, hub, rows))
    return work, planned
