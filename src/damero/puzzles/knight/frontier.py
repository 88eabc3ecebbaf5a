"""One step of counting by frontier: retire a cell, giving it the links that it still lacks.

The *frontier* is the cells that are next to a retired one. Each has a *slot* of four bits in a
*state*: its own number while it has no link, FULL once it has two, and otherwise the slot at the
other end of its path. A row of a table is a state, then its number of ways in limbs of 48 bits.
"""

from typing import NamedTuple

import numpy as np

from damero.core.cell import Array
from damero.engines.bits import lowest, size
from damero.engines.kernels import Kernel, helper, quick

SLOTS = FULL = 15  # four bits name a slot or FULL, and 15 slots of them fit an int64
ALL_FULL = 16**SLOTS - 1
ONES = ALL_FULL // FULL  # the lowest bit of every slot
UNTOUCHED = sum(slot << 4 * slot for slot in range(SLOTS))
LIMB = 48  # a state has far fewer than 2¹⁵ forerunners, so adding them up cannot overflow
_GOLDEN = 0x1E3779B97F4A7C15


class Turn(NamedTuple):
    """What happens when a cell retires. Sets of slots are masks of their lowest bits."""

    slot: int
    entering: int  # slots that take a new cell first
    partners: int  # slots that it may link to
    has_heir: bool  # one more neighbour enters by taking over its slot, which saves a slot
    may_close: bool  # every cell has entered, so a cycle may be the whole tour
    hub: int  # the slot that joins an open tour's ends, or -1
    pressed: Array  # rows of a slot, its neighbours' slots, and its neighbours yet to enter


@helper
def _holding(state: int, pattern: int) -> int:
    """The slots in which the state agrees with the pattern."""
    same = ~(state ^ pattern)
    same &= same >> 2
    return int(same & same >> 1 & ONES)


@helper
def _hash(value: int, bits: int) -> int:
    return int((value ^ value >> 29) * _GOLDEN >> 63 - bits & (1 << bits) - 1)


@helper
def _bucket(state: int, bystanders: int, bits: int) -> int:
    """A turn changes no bystander's number of links, so states that differ there never merge."""
    links = (_holding(state, ALL_FULL) & bystanders) << 1 | _holding(state, UNTOUCHED) & bystanders
    return _hash(links, bits)


@Kernel
def tally(table: Array, bystanders: int, bits: int, sizes: Array) -> None:
    table, sizes = quick(table), quick(sizes)
    for row in range(len(table)):
        sizes[_bucket(table[row, 0], bystanders, bits)] += 1


@Kernel
def scatter(table: Array, bystanders: int, bits: int, places: Array, out: Array) -> None:
    """Copy each row to its bucket, carrying between limbs. `out` may have one limb more."""
    table, places, out = quick(table), quick(places), quick(out)
    for row in range(len(table)):
        bucket, carry = _bucket(table[row, 0], bystanders, bits), 0
        place = places[bucket]
        out[place, 0], places[bucket] = table[row, 0], place + 1
        for limb in range(1, out.shape[1]):
            carry += table[row, limb] if limb < table.shape[1] else 0
            out[place, limb], carry = carry & (1 << LIMB) - 1, carry >> LIMB


@helper
def _linked(state: int, one: int, other: int, may_close: bool) -> int:
    """The state with a link between two slots that are not full; -1 if it closes a cycle early."""
    mate, other_mate = state >> 4 * one & FULL, state >> 4 * other & FULL
    state |= FULL << 4 * one | FULL << 4 * other
    if mate == other:
        return state if may_close and state == ALL_FULL else -1
    state &= ~(FULL << 4 * mate | FULL << 4 * other_mate)
    return state | other_mate << 4 * mate | mate << 4 * other_mate


@helper
def _can_finish(state: int, hub: int, pressed: Array) -> bool:
    """Whether each cell has enough neighbours left for the links that it lacks."""
    open_, bare = ONES ^ _holding(state, ALL_FULL), _holding(state, UNTOUCHED)
    spare = (open_ >> 4 * hub & 1) + (bare >> 4 * hub & 1) if hub >= 0 else 0
    for k in range(len(pressed)):
        lacking = (open_ >> 4 * pressed[k, 0] & 1) + (bare >> 4 * pressed[k, 0] & 1)
        spare -= max(0, lacking - size(open_ & pressed[k, 1]) - pressed[k, 2])
    return spare >= 0


@helper
def _note(state: int, turn: Turn, found: Array, count: int) -> int:
    """Keep a state if the retiring cell is full, or if its last link can go to its heir."""
    if state < 0:
        return count
    mate = state >> 4 * turn.slot & FULL
    if mate == FULL and turn.has_heir:
        state ^= (FULL ^ turn.slot) << 4 * turn.slot
    found[count] = state
    return count + (mate == FULL or (turn.has_heir and mate != turn.slot))


@helper
def _successors(state: int, turn: Turn, found: Array) -> int:
    state = state & ~(turn.entering * FULL) | UNTOUCHED & turn.entering * FULL
    mate, count = state >> 4 * turn.slot & FULL, _note(state, turn, found, 0)
    firsts = turn.partners & ~_holding(state, ALL_FULL) if mate != FULL else 0
    while firsts:
        once = _linked(state, turn.slot, lowest(firsts) // 4, turn.may_close)
        firsts &= firsts - 1
        count, seconds = _note(once, turn, found, count), firsts if mate == turn.slot else 0
        while seconds:
            twice = _linked(once, turn.slot, lowest(seconds) // 4, turn.may_close)
            count, seconds = _note(twice, turn, found, count), seconds & (seconds - 1)
    return count


@Kernel
def advance(table: Array, bounds: Array, turn: Turn, out: Array) -> int:
    """Write the states that follow those of some buckets, and return how many there are."""
    fanout, width, filled = len(out) // (bounds[-1] - bounds[0]), table.shape[1], 0
    index = quick(np.full(4 * fanout * np.diff(bounds).max(), -1, np.int32))
    found, pressed = quick(np.zeros(SLOTS * SLOTS, np.int64)), quick(turn.pressed)
    table, bounds, out = quick(table), quick(bounds), quick(out)
    for bucket in range(len(bounds) - 1):
        first, bits = filled, 1  # entries of the index from before `first` count as empty
        while 1 << bits <= fanout * (bounds[bucket + 1] - bounds[bucket]):
            bits += 1
        for row in range(bounds[bucket], bounds[bucket + 1]):
            for k in range(_successors(table[row, 0], turn, found)):
                state, place = found[k], _hash(found[k], bits)
                while index[place] >= first and out[index[place], 0] != state:
                    place = place + 1 & (1 << bits) - 1
                if index[place] >= first:
                    for limb in range(1, width):
                        out[index[place], limb] += table[row, limb]
                elif _can_finish(state, turn.hub, pressed):
                    index[place], out[filled, 0] = filled, state
                    for limb in range(1, width):
                        out[filled, limb] = table[row, limb]
                    filled += 1
    return filled
