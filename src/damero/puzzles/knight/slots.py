"""The state of a count's frontier, packed into one integer.

The *frontier* is the cells that have not retired, but are next to one that has. Each has a *slot*
of four bits in the *state*. A slot holds its own number while its cell has no link, FULL once it
has two, and with one link its *mate*: the slot at the other end of its path. A slot that is not in
use is FULL. A set of slots is an integer too, in which the lowest bit of each of them is set.
"""

from damero.engines.kernels import helper

SLOT_BITS = 4
SLOTS = FULL = 15  # four bits name a slot or FULL, and 15 slots of them fit an int64
EVERY_SLOT = sum(1 << (SLOT_BITS * slot) for slot in range(SLOTS))
ALL_FULL = EVERY_SLOT * FULL
ALL_UNLINKED = sum(slot << (SLOT_BITS * slot) for slot in range(SLOTS))
NO_STATE = -1


@helper
def only(slot: int) -> int:
    """The set of just this slot."""
    return 1 << (SLOT_BITS * slot)


@helper
def held(state: int, slot: int) -> int:
    """What a slot holds."""
    return (state >> (SLOT_BITS * slot)) & FULL


@helper
def matching(state: int, pattern: int) -> int:
    """The set of slots that hold the same in the state as in the pattern."""
    same = ~(state ^ pattern)
    same &= same >> 2  # these two steps fold the four bits of each slot into its lowest
    same &= same >> 1
    return int(same & EVERY_SLOT)


@helper
def unlinked(state: int, slots: int) -> int:
    """The state with a new cell, which has no link, in each of a set of slots."""
    their_bits = slots * FULL
    return (state & ~their_bits) | (ALL_UNLINKED & their_bits)


@helper
def linked(state: int, one: int, other: int, may_close: bool) -> int:
    """The state with a link between two slots that are not full.

    It is NO_STATE if the link closes a cycle that is not the whole tour.
    """
    mate, other_mate = held(state, one), held(state, other)
    state |= (FULL << (SLOT_BITS * one)) | (FULL << (SLOT_BITS * other))
    if mate == other:
        return state if may_close and state == ALL_FULL else NO_STATE
    # The far ends of the two paths become mates. A cell that had no link is its own far end.
    shift, other_shift = SLOT_BITS * mate, SLOT_BITS * other_mate
    state &= ~((FULL << shift) | (FULL << other_shift))
    return state | (other_mate << shift) | (mate << other_shift)
