"""Every choice of columns for five rows of order 5, and the diagonals that each choice allows.

The rows' transversals fall into five *groups* by the number that they have in the first row, and
the columns are one member of each group. A set of a group's members is a bit mask.

A depth-first search would spend its time on mispredicted branches, since each of its loops runs
only a few times. So all the choices get their next line together, in one long loop over a `Queue`.

An index is made unsigned where that spares the compiled code the test for a negative one.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import WORD, lowest
from damero.backends.kernels import helper
from damero.model.cell import Array

ORDER = 5
NUMBERS = ORDER * ORDER  # bit k stands for the number k + 1
# Pins do not change which rows come up, so the full count shows that these three are enough.
GROUP_ROOM = WORD  # members, so that any set of them is one bit mask
_CHOICE_ROOM = 1 << 12  # choices of columns
_QUEUE_ROOM = 1 << 16  # entries
# An owner in the queue is several numbers in one integer, each in a field of so many bits.
FIELD_BITS = 6
FIELD = (1 << FIELD_BITS) - 1


class Catalogue(NamedTuple):
    """Every series, with those that hold 13 first. In a list, a series is its index in these."""

    masks: Array  # [series]: its numbers, as a bit mask
    bits: Array  # [series]: the five bits of that mask
    groups: Array  # [first row, series]: its group, if it is a transversal
    later_bits: Array  # [first row, series]: likewise, its four bits in the later rows
    weights: Array  # [first row, series]: how many choices it stands for, as the column through 13


class Transversals(NamedTuple):
    """The transversals of five rows."""

    groups: Array  # [group, member]: the series, by its index in the catalogue
    masks: Array  # [group, member]: its numbers
    sizes: Array  # [group]: how many members it has
    holding: Array  # [bit, group]: the set of members that hold that number of a later row
    meets: Array  # [group, member, other group]: the set of members that share a number with it


class Choices(NamedTuple):
    """The choices of columns for five rows."""

    cols: Array  # [choice, group]: the column's numbers
    weights: Array  # [choice]: how many choices it stands for
    seen: Array  # [choice, parity]: for `diagonals`, a set of paths that begins empty


class Queue(NamedTuple):
    """Sets of members to try. Once it is *unfolded*, each entry stands for its lowest member."""

    owners: Array  # what the members are to be tried with
    members: Array


def new_transversals() -> Transversals:
    return Transversals(
        groups=np.zeros((ORDER, GROUP_ROOM), np.uint16),
        masks=np.zeros((ORDER, GROUP_ROOM), np.int64),
        sizes=np.zeros(ORDER, np.int64),
        holding=np.zeros((NUMBERS, ORDER), np.int64),
        meets=np.zeros((ORDER, GROUP_ROOM, ORDER), np.int64),
    )


def new_choices() -> Choices:
    return Choices(
        cols=np.zeros((_CHOICE_ROOM, ORDER), np.int64),
        weights=np.zeros(_CHOICE_ROOM, np.int64),
        seen=np.zeros((_CHOICE_ROOM, 2), np.int64),
    )


def new_queue() -> Queue:
    return Queue(np.zeros(_QUEUE_ROOM, np.int64), np.zeros(_QUEUE_ROOM, np.int64))


@helper
def tabulate(
    found: Array, count: int, first_row: int, catalogue: Catalogue, into: Transversals
) -> None:
    """Sort the first `count` series of `found` into their groups, and note which of them meet."""
    groups, masks, sizes, holding, meets = into
    bits = catalogue.later_bits[first_row]
    for group in range(ORDER):
        sizes[group] = 0
        for bit in range(NUMBERS):
            holding[bit, group] = 0
    for index in range(count):
        series = found[index]
        group = catalogue.groups[first_row, series]
        member = int(sizes[group])
        assert 0 <= member < GROUP_ROOM
        groups[group, member] = series
        masks[group, member] = catalogue.masks[series]
        sizes[group] = member + 1
        for number in range(ORDER - 1):
            holding[bits[series, number], group] |= 1 << member
    for group in range(ORDER):
        for member in range(sizes[group]):
            a, b, c, d = bits[groups[group, member]]
            for other in range(ORDER):
                met = holding[a, other] | holding[b, other] | holding[c, other] | holding[d, other]
                meets[group, member, other] = met
            meets[group, member, group] = -1  # all its own group share its number in the first row


@helper
def queue_columns(transversals: Transversals, weights: Array, queue: Queue) -> tuple[int, int]:
    """Queue each choice of four columns whose first has a weight. Say where they start and end.

    An owner has a field for each earlier column, with the latest in the lowest bits.
    """
    groups, _, sizes, _, meets = transversals
    firsts = 0
    for member in range(sizes[0]):
        if weights[groups[0, member]]:
            firsts |= 1 << member
    start = 0
    end = _unfold(queue, start, _push(queue, start, 0, firsts))
    for group in range(1, ORDER - 1):
        every_member = (1 << sizes[group]) - 1
        earlier_end = end
        for at in range(start, earlier_end):
            chosen = _chosen(queue, at)
            met = 0
            for back in range(group):
                met |= meets[group - 1 - back, (chosen >> (back * FIELD_BITS)) & FIELD, group]
            end = _push(queue, end, chosen, every_member & ~met)
        start = earlier_end
        end = _unfold(queue, start, end)
    return start, end


@helper
def queue_diagonals(
    transversals: Transversals, weights: Array, queue: Queue, start: int, end: int, choices: Choices
) -> int:
    """Go on from `queue_columns`: queue what meets all of a choice's columns. Return the new end.

    An owner has the index of the choice in `choices`, and then a field for the group.
    """
    groups, masks, _, _, meets = transversals
    diagonals_start = end
    assert end - start <= _CHOICE_ROOM
    for choice in range(diagonals_start - start):
        chosen = _chosen(queue, start + choice)
        a, b = (chosen >> (3 * FIELD_BITS)) & FIELD, (chosen >> (2 * FIELD_BITS)) & FIELD
        c, d = (chosen >> FIELD_BITS) & FIELD, chosen & FIELD
        # The five numbers left over are always a transversal.
        e = lowest(~(meets[0, a, 4] | meets[1, b, 4] | meets[2, c, 4] | meets[3, d, 4]))
        members = (a, b, c, d, e)
        choices.weights[choice] = weights[groups[0, a]]
        choices.seen[choice, 0] = choices.seen[choice, 1] = 0
        for group in range(ORDER):
            choices.cols[choice, group] = masks[group, members[group]]
            meeting_all = meets[0, a, group] & meets[1, b, group] & meets[2, c, group]
            meeting_all &= meets[3, d, group] & meets[4, e, group]
            end = _push(queue, end, (choice << FIELD_BITS) | group, meeting_all)
    return _unfold(queue, diagonals_start, end)


@helper
def _chosen(queue: Queue, at: int) -> int:
    """An entry's owner, with one more field for the member that the entry stands for."""
    return int(queue.owners[np.uint32(at)] << FIELD_BITS) | lowest(queue.members[np.uint32(at)])


@helper
def _push(queue: Queue, end: int, owner: int, members: int) -> int:
    """Append an entry unless it has no members, and return the new end of the queue."""
    assert 0 <= end < _QUEUE_ROOM
    queue.owners[end] = owner
    queue.members[end] = members
    return end + (members != 0)  # without a branch, which would be unpredictable


@helper
def _unfold(queue: Queue, at: int, end: int) -> int:
    """Give each member of the entries from `at` on an entry of its own, and return the new end."""
    while at < end:
        members = queue.members[np.uint32(at)]
        end = _push(queue, end, queue.owners[np.uint32(at)], members & (members - 1))
        at += 1
    return end
