"""The ladder for counting placements."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from damero.core import limits
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines import jobs
from damero.engines.checkpoint import plan_name
from damero.engines.jobs import PlannedJob, Setting
from damero.puzzles.queens import halves, reasons, symmetry
from damero.puzzles.queens.edges import EdgeJob
from damero.puzzles.queens.openings import RowsJob, chosen
from damero.puzzles.queens.position import Position

_PLAIN_BOARDS = 150_000
_PIECE_BOARDS = 10**8
_SAMPLE = 100


def count(board: Board, wanted: int, up_to_symmetry: bool, setting: Setting, budget: Budget) -> int:
    if reasons.against(board, wanted):
        return jobs.total_in(setting, PlainJob((), 1), budget)
    limits.COUNTING_SIDE.enforce(max(board.rows, board.cols))
    further = wanted - len(board.pins)
    cells = Position.of(board, wanted, whole=True).open_cells(board.rows * board.cols)
    assert cells is not None
    total = jobs.total_in(setting, _job(cells, further), budget)
    if not up_to_symmetry:
        return total
    # Burnside's lemma: the families are the mean number of placements that a symmetry keeps.
    turns = symmetry.of(board)
    kept = [symmetry.unmoved(board, cells, further, turn, budget) for turn in turns]
    return (total + sum(kept)) // (1 + len(turns))


def _job(cells: Array, wanted: int) -> PlannedJob:
    """Checkpoints number the pieces of this job, so a change here needs a new format version."""
    masks = min(_masks(cells), _masks(cells[:, ::-1]), key=lambda rows: sum(map(bool, rows)))
    choices = comb(sum(map(bool, masks)), wanted)
    sizes = _level_sizes(chosen(masks, wanted, 0)) if choices else [0]
    if wanted < 2 or choices * sum(sizes[: max(1, wanted)]) <= _PLAIN_BOARDS:
        return PlainJob(masks, wanted)
    if masks == (2**wanted - 1,) * wanted:
        return halves.HalvesJob(wanted) if wanted in halves.SIDES else EdgeJob(wanted)
    # Open until there are pieces enough to share out, and each is brief.
    brief = min(_PIECE_BOARDS, max(_PIECE_BOARDS // 100, choices * sum(sizes) // 1000))
    depth = next((d for d, size in enumerate(sizes) if sum(sizes) <= brief * size), 0)
    return RowsJob(masks, wanted, min(depth, wanted - 2))


def _masks(cells: Array) -> tuple[int, ...]:
    masks = [0] * (int(cells[:, 0].max(initial=0)) + 1)
    for row, col in cells.tolist():
        masks[row] |= 1 << col
    return tuple(masks)


def _level_sizes(masks: Sequence[int]) -> list[int]:
    """About how many partial boards there are after each queen, from a fixed sample of them."""
    sizes, sample, chance = [1], [(0, 0, 0)], Random(0)
    for mask in masks:
        if mask and sample:
            children = [
                (cols | queen, left | queen, right | queen)
                for cols, left, right in sample
                for queen in _bits(mask & ~(cols | left | right))
            ]
            sizes.append(sizes[-1] * len(children) // len(sample))
            sample = sorted(children, key=lambda _: chance.random())[:_SAMPLE]
        sample = [(cols, left << 1, right >> 1) for cols, left, right in sample]
    return sizes


def _bits(mask: int) -> list[int]:
    return [1 << bit for bit in range(mask.bit_length()) if mask >> bit & 1]


@dataclass(frozen=True)
class PlainJob:
    """A count so small that loading the vector kernel would take longer."""

    masks: tuple[int, ...]
    wanted: int
    pieces = 1

    @property
    def plan(self) -> str:
        return plan_name("PlainJob", masks=self.masks, wanted=self.wanted)

    def count(self, run: range, stop: Array) -> int:
        def below(row: int, wanted: int, cols: int, left: int, right: int) -> int:
            if len(self.masks) - row < wanted or stop[0]:
                return 0
            total = below(row + 1, wanted, cols, left << 1, right >> 1)  # the row stays empty
            free = self.masks[row] & ~(cols | left | right)
            if wanted == 1:
                return total + free.bit_count()
            while free:
                queen, free = free & -free, free & (free - 1)
                ahead = cols | queen, (left | queen) << 1, (right | queen) >> 1
                total += below(row + 1, wanted - 1, *ahead)
            return total

        return below(0, self.wanted, 0, 0, 0) if self.wanted else 1
