"""One step of counting by frontier: retire a cell, giving it the links that it still lacks.

Ways of linking the retired cells that leave the frontier in the same state (see `slots`) can be
finished in the same ways, so only their number is kept. A row of a *table* is a state, and then
that number in *limbs*, the lowest first. An open tour is counted as a cycle through one more cell,
the *hub*, which is next to every other.
"""

from typing import NamedTuple

import numpy as np

from damero.core.cell import Array
from damero.engines.bits import lowest, size
from damero.engines.kernels import Kernel, helper, quick
from damero.puzzles.knight.slots import (
    ALL_FULL,
    ALL_UNLINKED,
    EVERY_SLOT,
    FULL,
    NO_STATE,
    SLOT_BITS,
    SLOTS,
    held,
    linked,
    matching,
    only,
    unlinked,
)

LIMB_BITS = 48  # a state has far fewer than 2¹⁵ forerunners, so adding them up cannot overflow
NO_HUB = -1
_LIMB_MASK = (1 << LIMB_BITS) - 1

_HASH_MULTIPLIER = 0x1E3779B97F4A7C15  # the bits of the golden ratio, cut to fit an int64
_HASH_FOLD_BITS = 29  # the high slots are first mixed into the low ones
_HASH_BITS = 63  # of the product, which are the same whether or not it wraps round
_INDEX_ENTRIES_PER_STATE = 4  # ample room to round an index up to a power of two


class Retirement(NamedTuple):
    """What happens to the frontier when one cell retires."""

    slot: int  # the cell's own
    entering: int  # the set of slots that first take a new cell
    partners: int  # the set of slots that it may link to
    has_heir: bool  # one more neighbour enters by taking over its slot, which saves a slot
    may_close: bool  # every cell has entered, so a cycle may be the whole tour
    hub: int  # the hub's slot, or NO_HUB for closed tours
    # A row for each cell of the frontier that may run short of neighbours: its slot, the set of
    # its neighbours' slots, and how many of its neighbours have yet to enter.
    pressed: Array


@helper
def _hash(value: int, bits: int) -> int:
    """A well-mixed number of so many bits."""
    mixed = (value ^ (value >> _HASH_FOLD_BITS)) * _HASH_MULTIPLIER
    return int((mixed >> (_HASH_BITS - bits)) & ((1 << bits) - 1))


@helper
def _bucket(state: int, bystanders: int, bits: int) -> int:
    """The bucket of a state, which depends on how many links each bystander has.

    The *bystanders* are the slots that get no link when this cell retires, so two states that
    differ in those numbers have no successor in common.
    """
    full = matching(state, ALL_FULL) & bystanders
    without_links = matching(state, ALL_UNLINKED) & bystanders
    return _hash((full << 1) | without_links, bits)


@Kernel
def tally(table: Array, bystanders: int, bits: int, sizes: Array) -> None:
    """Add to `sizes` how many of the table's rows belong in each bucket."""
    table, sizes = quick(table), quick(sizes)
    for row in range(len(table)):
        sizes[_bucket(table[row, 0], bystanders, bits)] += 1


@Kernel
def scatter(table: Array, bystanders: int, bits: int, next_rows: Array, out: Array) -> None:
    """Copy each row to its bucket's next row of `out`, carrying between limbs.

    `out` may have one limb more than the table.
    """
    table, next_rows, out = quick(table), quick(next_rows), quick(out)
    for row in range(len(table)):
        bucket = _bucket(table[row, 0], bystanders, bits)
        out_row = next_rows[bucket]
        next_rows[bucket] = out_row + 1
        out[out_row, 0] = table[row, 0]
        carry = 0
        for limb in range(1, out.shape[1]):
            if limb < table.shape[1]:
                carry += table[row, limb]
            out[out_row, limb] = carry & _LIMB_MASK
            carry >>= LIMB_BITS


@helper
def _can_finish(state: int, hub: int, pressed: Array) -> bool:
    """Whether each cell has enough neighbours left for the links that it lacks."""
    not_full = EVERY_SLOT ^ matching(state, ALL_FULL)
    lacking = not_full + matching(state, ALL_UNLINKED)  # each slot holds 0, 1 or 2 links
    spare = 0 if hub == NO_HUB else held(lacking, hub)  # the hub can make up for so many
    for row in range(len(pressed)):
        slot, neighbours, yet_to_enter = pressed[row, 0], pressed[row, 1], pressed[row, 2]
        available = size(not_full & neighbours) + yet_to_enter
        spare -= max(0, held(lacking, slot) - available)
    return spare >= 0


@helper
def _keep_if_done(state: int, retirement: Retirement, successors: Array, count: int) -> int:
    """Add a state to the successors if the cell can retire in it, and return their new count.

    It can if it is full, or if it lacks one link and has an heir to give that to. The heir then
    has the cell's slot and its mate, so the state stays as it is.
    """
    if state == NO_STATE:
        return count
    mate = held(state, retirement.slot)
    if mate == FULL:
        successors[count] = unlinked(state, only(retirement.slot)) if retirement.has_heir else state
        return count + 1
    if retirement.has_heir and mate != retirement.slot:
        successors[count] = state
        return count + 1
    return count


@helper
def _list_successors(state: int, retirement: Retirement, successors: Array) -> int:
    """Write the states that come of giving the cell no link, one or two. Return how many."""
    slot, may_close = retirement.slot, retirement.may_close
    state = unlinked(state, retirement.entering)
    count = _keep_if_done(state, retirement, successors, 0)
    mate = held(state, slot)
    if mate == FULL:
        return count
    lacks_two = mate == slot
    firsts = retirement.partners & ~matching(state, ALL_FULL)
    while firsts:
        once = linked(state, slot, lowest(firsts) // SLOT_BITS, may_close)
        firsts &= firsts - 1
        count = _keep_if_done(once, retirement, successors, count)
        seconds = firsts if lacks_two else 0
        while seconds:
            twice = linked(once, slot, lowest(seconds) // SLOT_BITS, may_close)
            seconds &= seconds - 1
            count = _keep_if_done(twice, retirement, successors, count)
    return count


@helper
def _bits_to_exceed(number: int) -> int:
    bits = 1
    while (1 << bits) <= number:
        bits += 1
    return bits


@helper
def _entry_for(state: int, index: Array, bits: int, out: Array, first_row: int) -> int:
    """The entry of the index that holds the state's row of `out`, or the empty one that would.

    The index is a hash table. Entries for rows before `first_row` count as empty, so it need not
    be cleared between buckets.
    """
    entry = _hash(state, bits)
    while index[entry] >= first_row and out[index[entry], 0] != state:
        entry = (entry + 1) & ((1 << bits) - 1)
    return entry


@Kernel
def advance(table: Array, bounds: Array, retirement: Retirement, out: Array) -> int:
    """Write the successors of the states in some buckets to `out`, and return how many there are.

    The buckets lie between consecutive `bounds`, and `out` has room for the most successors that
    their states can have. A successor that comes up again only adds to its number of ways.
    """
    most_successors = len(out) // (bounds[-1] - bounds[0])
    most_states = most_successors * np.diff(bounds).max()
    index = quick(np.full(_INDEX_ENTRIES_PER_STATE * most_states, -1, np.int32))
    successors = quick(np.zeros(SLOTS * SLOTS, np.int64))
    pressed = quick(retirement.pressed)
    width = table.shape[1]
    table, bounds, out = quick(table), quick(bounds), quick(out)

    filled = 0
    for bucket in range(len(bounds) - 1):
        first_row = filled
        bits = _bits_to_exceed(most_successors * (bounds[bucket + 1] - bounds[bucket]))
        for row in range(bounds[bucket], bounds[bucket + 1]):
            for k in range(_list_successors(table[row, 0], retirement, successors)):
                state = successors[k]
                entry = _entry_for(state, index, bits, out, first_row)
                if index[entry] >= first_row:
                    for limb in range(1, width):
                        out[index[entry], limb] += table[row, limb]
                elif _can_finish(state, retirement.hub, pressed):
                    index[entry] = filled
                    out[filled, 0] = state
                    for limb in range(1, width):
                        out[filled, limb] = table[row, limb]
                    filled += 1
    return filled
