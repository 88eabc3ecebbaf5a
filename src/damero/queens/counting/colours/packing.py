"""Pack lists of placements into registers, a bit for each."""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest
from damero.backends.kernels import Kernel, fast_view, unsigned
from damero.backends.lanes import LANES
from damero.model.cell import Array
from damero.model.widths import LANE_BITS
from damero.queens.counting.colours.lists import Lists

WIDE = 4  # registers in a pass of the dense join, which share the reading of a walked placement


class Packed(NamedTuple):
    """Lists as registers."""

    # For each register and each diagonal, the placements that leave it free; and then all of them.
    free: Array
    code_bits: int
    starts: Array  # each list's first register, and where the last ends
    places: Array  # for each register, its place in a matrix's row, or if sparse in its list
    positions: Array  # for each list, where in a matrix's row each set of columns is


def in_order(lists: Lists, code_bits: int) -> Packed:
    """Each list in as few registers as hold it."""
    firsts, ends = lists.starts[:, 0], lists.starts[:, -1]
    owners, places, starts = _repeated(-(-(ends - firsts) // (LANES * LANE_BITS)))
    lanes = places[:, np.newaxis] * LANES + np.arange(LANES, dtype=np.int64)
    lane_firsts = firsts[owners, np.newaxis] + lanes * LANE_BITS
    counts = np.clip(ends[owners, np.newaxis] - lane_firsts, 0, LANE_BITS)
    free = _free(lists.codes, lane_firsts.ravel(), counts.ravel(), code_bits)
    return Packed(free, code_bits, starts, places, np.zeros((0, 0), np.int64))


def by_columns(lists: Lists, code_bits: int) -> Packed:
    """Each list with a set of columns to each lane, so that a lane's count is that set's.

    A *stack* of registers serves `LANES` sets, and is as high as the largest needs. So the sets go
    in order of size.
    """
    sizes = np.diff(lists.starts)
    spare = [(0, 0), (0, -sizes.shape[1] % LANES)]
    by_size = np.argsort(-sizes, axis=1, kind="stable")
    bin_firsts, bin_sizes = (
        np.pad(np.take_along_axis(each, by_size, axis=1), spare).reshape(-1, LANES)
        for each in (lists.starts, sizes)
    )
    heights = -(-bin_sizes[:, 0].reshape(len(sizes), -1) // LANE_BITS)
    heights[:, -1] += -heights.sum(axis=1) % WIDE  # empty ones, to fill the last pass
    stacks, levels, starts = _repeated(heights.ravel())
    below = levels[:, np.newaxis] * LANE_BITS
    counts = np.clip(bin_sizes[stacks] - below, 0, LANE_BITS)
    free = _free(lists.codes, (bin_firsts[stacks] + below).ravel(), counts.ravel(), code_bits)
    positions = np.argsort(by_size, axis=1).astype(np.int64)
    width = heights.shape[1]
    return Packed(free, code_bits, starts[::width].copy(), stacks % width, positions)


def _repeated(counts: Array) -> tuple[Array, Array, Array]:
    """For so many things of each owner: each one's owner, its place, and the owners' starts."""
    starts = np.concatenate([[0], np.cumsum(counts, dtype=np.int64)], dtype=np.int64)
    owners = np.repeat(np.arange(len(counts), dtype=np.int64), counts)
    return owners, np.arange(len(owners), dtype=np.int64) - starts[owners], starts


def _free(codes: Array, firsts: Array, counts: Array, code_bits: int) -> Array:
    free = np.empty(len(firsts) * (code_bits + 1), np.uint32)
    _transpose(codes, firsts, counts, code_bits, free)
    return free


@Kernel
def _transpose(codes: Array, firsts: Array, counts: Array, code_bits: int, free: Array) -> None:
    """Fill `Packed.free` for lanes that each hold `counts` placements, from `firsts` on."""
    codes, free = fast_view(codes), fast_view(free)
    for lane in range(len(firsts)):
        start = lane // LANES * LANES * (code_bits + 1) + lane % LANES
        for bit in range(code_bits + 1):
            free[unsigned(start + bit * LANES)] = (1 << counts[lane]) - 1
        for place in range(counts[lane]):
            code = codes[firsts[lane] + place]
            while code:
                free[unsigned(start + lowest(code) * LANES)] ^= 1 << place
                code &= code - 1
