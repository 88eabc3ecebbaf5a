"""Cut a count by colours into pieces.

A *split* is one size of the set a, which fixes how many queens each quarter has. Its choices of a,
b, c and d are cut into *tiles*: a run of each of the four. A tile lists each quarter's placements
once, and joins them for every pair of an a and a b.

An open square needs only an eighth of the choices, each with a *weight* for those that it stands
for. The sets have *ranks*, and a is to have the highest. A set that ranks below a doubles the
weight, one that ties with a leaves it alone, and one above makes it 0.

- On an even side, a half turn swaps a with b and c with d, since odd lines are numbered from the
  far end. Transposing swaps a and b with c and d, so c and d share one doubling. The mirror swaps
  the colours, which turns each set into its complement.
- On an odd side, one mirror reverses a and the other c, and transposing swaps them.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import comb, exp, isqrt, prod
from typing import NamedTuple

import numpy as np

from damero.backends.checkpoint import plan_name
from damero.backends.jobs import scattered
from damero.backends.optional import lazy_import
from damero.model.cell import Array
from damero.queens.counting.colours.quarters import Colour, can_hold, colour_of, placements_on
from damero.queens.counting.openings import is_open_square, open_lines

MOST_TABLED = 9  # queens of a walked placement that `join` can look up
_DOUBLED = 2
_NEVER_LEAST = 4  # as the factor of d, this leaves the factor of c to decide

# These decide the pieces, which checkpoints number, so a change needs a new name for the plan.
_MOST_LISTED = 1_000_000  # placements on one set of rows
_MOST_HELD = 6_000_000  # placements in a tile
_MOST_PAIRS = 4 * 10**12  # of placements in a tile, which keeps it to seconds
_MOST_ROW_SETS, _MOST_COLUMN_SETS = 32, 2048  # along one side of a tile

# About the seconds that one thread takes for each of these.
_PAIR_SECONDS = 7e-12
_ENTRY_SECONDS = 3e-9  # a choice of a, b, c and d
_PLACEMENT_SECONDS = 3e-8
_SYMMETRY_GAIN = 6  # of an open square, on the splits that its mirror leaves
_SPARSE_CLASHES = 4.5  # a pair that expects more so seldom fits that it pays to skip by keys
_SKIPPING = 0.4  # the logarithm of the pairs that keys skip, for each clash that is expected


class Sets(NamedTuple):
    """The choices of one of a, b, c and d, in order of rank."""

    masks: Array
    weights: Array
    ranks: Array | None = None  # None if they need not rank below a

    def part(self, start: int, end: int) -> "Sets":
        ranks = None if self.ranks is None else self.ranks[start:end]
        return Sets(self.masks[start:end], self.weights[start:end], ranks)

    def needed_for(self, a: "Sets") -> int:
        """How many of the first of them have a weight beside any of these choices of a."""
        if self.ranks is None or a.ranks is None:
            return len(self.masks)
        return int(np.searchsorted(self.ranks, a.ranks[-1], "right"))

    def factors(self, a: "Sets") -> Array:
        """For each choice of a, the factor that each of these brings to the weight."""
        if self.ranks is None or a.ranks is None:
            return np.tile(self.weights, (len(a.masks), 1))
        return np.asarray(self.weights * (1 + np.sign(a.ranks[:, np.newaxis] - self.ranks)))


class Share(NamedTuple):
    """A colour with the queens that a split gives to its two quarters."""

    colour: Colour
    packed: int
    walked: int

    @property
    def clashes(self) -> float:
        """How many diagonals a pair of placements is expected to share."""
        return self.packed * self.walked * self.colour.clash_rate

    @property
    def is_sparse(self) -> bool:
        return self.clashes > _SPARSE_CLASHES or self.walked > MOST_TABLED


class Tile(NamedTuple):
    """One piece: a run of the choices of each set."""

    white: Share
    black: Share
    sets: tuple[Sets, ...]  # a, b, c and d


class _Split:
    """One size of the set a, with its tiles numbered as pieces."""

    def __init__(self, side: int, white: Share, black: Share, sets: Sequence[Sets]) -> None:
        self._side, self.shares, self.sets = side, (white, black), sets
        # The most placements, whole or partial, that one set of rows has on one set of columns.
        packed, walked = (
            max(placements_on(queens, most, side) for queens in range(most + 1))
            for most in (max(white.packed, black.packed), max(white.walked, black.walked))
        )
        c_run, d_run = (
            _even_run(len(own.masks), min(_MOST_LISTED // each, _MOST_COLUMN_SETS))
            for own, each in zip(sets[2:], (packed, walked), strict=True)
        )
        packed, walked = packed * c_run, walked * d_run
        most = min(_MOST_ROW_SETS, _MOST_HELD // (packed + walked))
        most = min(most, isqrt(_MOST_PAIRS // (packed * walked)))
        self._runs = [*(_even_run(len(own.masks), most) for own in sets[:2]), c_run, d_run]
        a_runs = range(-(-len(sets[0].masks) // self._runs[0]))
        self._ends = list(accumulate(prod(self._tiles_beside(self._a(run))) for run in a_runs))
        self.pieces = self._ends[-1]

    def _a(self, run: int) -> Sets:
        return self.sets[0].part(run * self._runs[0], (run + 1) * self._runs[0])

    def _tiles_beside(self, a: Sets) -> list[int]:
        """How many runs of b, of c and of d go with a run of a."""
        others = zip(self.sets[1:], self._runs[1:], strict=True)
        return [-(-sets.needed_for(a) // run) for sets, run in others]

    def tile(self, piece: int) -> Tile:
        a_run = bisect_right(self._ends, piece)
        a = self._a(a_run)
        piece -= self._ends[a_run - 1] if a_run else 0
        parts = [a]
        for sets, tiles in zip(self.sets[1:], self._tiles_beside(a), strict=True):
            piece, at = divmod(piece, tiles)
            needed = sets.needed_for(a)
            parts.append(sets.part(at * needed // tiles, (at + 1) * needed // tiles))
        return Tile(*self.shares, tuple(parts))

    def seconds(self, openness: float) -> float:
        """About how long it takes, if that share of the cells is open and it has no symmetry."""
        a_sets, _, c_sets, d_sets = (
            comb(width, queens) for width, queens in self._widths_and_queens()
        )
        each_pair = _ENTRY_SECONDS * c_sets * d_sets
        for share in self.shares:
            quarters = (share.colour.packed, share.packed), (share.colour.walked, share.walked)
            lists = [
                placements_on(queens, quarter.width, self._side) * openness**queens
                for quarter, queens in quarters
            ]
            tried = exp(-_SKIPPING * share.clashes) if share.is_sparse else 1
            each_pair += _PAIR_SECONDS * prod(lists) * tried
            each_pair += _PLACEMENT_SECONDS * sum(lists) / self._runs[0]
        return a_sets * comb(*self._widths_and_queens()[1]) * each_pair

    def _widths_and_queens(self) -> list[tuple[int, int]]:
        white = self.shares[0]
        quarters = (white.colour.packed, white.packed), (white.colour.walked, white.walked)
        rows = [(len(quarter.open_cols), queens) for quarter, queens in quarters]
        return [*rows, *((quarter.width, queens) for quarter, queens in quarters)]


def _even_run(sets: int, most: int) -> int:
    """The length of the fewest equal runs of at most so many, or of one, that hold the sets."""
    runs = -(-sets // max(1, most))
    return -(-sets // runs)


@dataclass(frozen=True)
class ColoursJob:
    """A count whose pieces are tiles. Its board must have as many open rows as open columns."""

    masks: tuple[int, ...]  # the open columns of each row

    @property
    def plan(self) -> str:
        return plan_name("ColoursJob", masks=self.masks)

    @property
    def pieces(self) -> int:
        return sum(split.pieces for split in _splits(self.masks))

    @property
    def seconds(self) -> float:
        """About how long one thread takes; or for ever, if the join cannot take some split."""
        splits = _splits(self.masks)
        if any(min(share.walked for share in split.shares) > MOST_TABLED for split in splits):
            return float("inf")
        rows = [mask.bit_count() for mask in self.masks if mask]
        seconds = sum(split.seconds(sum(rows) / len(rows) ** 2) for split in splits)
        return seconds / _SYMMETRY_GAIN if is_open_square(self.masks) else seconds

    def count(self, run: range, stop: Array) -> int:
        tiles = lazy_import("damero.queens.counting.colours.tiles")  # it loads the compiler
        splits = _splits(self.masks)
        starts = list(accumulate((split.pieces for split in splits), initial=0))
        total = 0
        for piece in scattered(run, self.pieces):
            number = bisect_right(starts, piece) - 1
            total += tiles.count(splits[number].tile(piece - starts[number]), stop)
        return total


@lru_cache(maxsize=4)
def _splits(masks: tuple[int, ...]) -> list[_Split]:
    rows, cols = (
        ([at for at in lines if at % 2 == 0], [at for at in reversed(lines) if at % 2 == 1])
        for lines in open_lines(masks)
    )
    side = max(len(masks), max(masks).bit_length())
    colours = colour_of(masks, rows, cols), colour_of(masks, rows[::-1], cols)
    widths = [len(lines) for lines in (*rows, *cols)]
    splits = []
    for a_size in range(widths[0] + 1):
        black = widths[2] - a_size, widths[0] - a_size
        white = a_size, widths[1] - black[0]
        if min(*white, *black) < 0:
            continue
        if not (can_hold(side, rows, cols, white) and can_hold(side, rows[::-1], cols, black)):
            continue
        every = [_subsets(width, size) for width, size in zip(widths, white * 2, strict=True)]
        sets = list(_weighed(every, side) if is_open_square(masks) else map(_unranked, every))
        if len(sets[0].masks):
            splits.append(_Split(side, Share(colours[0], *white), Share(colours[1], *black), sets))
    return splits


def _subsets(width: int, size: int) -> Array:
    masks = np.arange(1 << width, dtype=np.int64)
    return np.asarray(masks[np.bitwise_count(masks) == size])


def _unranked(masks: Array, weight: int = 1) -> Sets:
    return Sets(masks, np.full(len(masks), weight, np.int64))


def _weighed(every: Sequence[Array], side: int) -> Iterator[Sets]:
    """The choices of a, b, c and d that an open square's symmetries leave."""
    a, b, _, d = every
    width = (side + 1) // 2
    if side % 2 == 1:
        reversed_a = sum(((a >> bit) & 1) << (width - 1 - bit) for bit in range(width))
        kept = a <= reversed_a
        weights = np.where(a == reversed_a, 1, _DOUBLED).astype(np.int64)
        ranked = Sets(a[kept], weights[kept], a[kept])
        yield from (ranked, _unranked(b), ranked, _unranked(d, _NEVER_LEAST))
        return
    # A set and its complement share a rank: that of the larger, or else of the later.
    both = np.stack([a, a ^ ((1 << width) - 1)])
    own, other = (np.bitwise_count(both).astype(np.int64) << width) | both
    ranks = np.maximum(own, other)
    by_rank = np.argsort(ranks, kind="stable")
    leaders = by_rank[own[by_rank] == ranks[by_rank]]
    yield _unranked(a[leaders], _DOUBLED)._replace(ranks=ranks[leaders])
    yield from [_unranked(a[by_rank])._replace(ranks=ranks[by_rank])] * 3
